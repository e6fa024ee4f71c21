// Package eval measures a domain: it reads or generates cases, plays them
// against a service, and reports the figures.
//
// # Cases
//
// A .jsonl file has one case on each line, and a .talk.yaml file is a list of cases. A suite is a file's name
// without its ending. Any case may have a name, a kind, and notes under other keys. A figure is a share of
// the cases that it applies to. An error from the service is always wrong, and asking or declining never is.
//
// A question has text or a query, perhaps the turns before it, and the rows of its answer:
//
//	{"before": ["Show the orders of Miro Steel"], "text": "How many?", "answer": [[5]]}
//
// It is right if the answer was given at once, reached if at once or after one option of a question, and
// wrong if another was given. Some columns of the table must hold exactly the answer's rows. Order, repeats,
// case, decimals beyond three and a time's zone are ignored, and rows that end in 0 or null may be left out
// of the answer, as a join leaves out empty groups. Only the first 10,000 rows are read.
//
// A look-up has a type, and the entity that it wants, or null for a name that the graph lacks:
//
//	{"text": "Miro Steal", "type": "customer", "want": "customer:miro"}
//
// Its figures are resolved (to the wanted entity, without asking), first (that entity is the best candidate),
// reached (resolved, or open among five candidates) and wrong.
//
// A simulated user is a look-up with what the user knows: texts, numbers or dates. It answers up to four
// questions, and one_answer and two_answers are right within that many. Right with no question is luck, and
// does not count.
//
//	{"text": "두메산업", "type": "customer", "want": "customer:dume-busan", "knows": {"city": "부산"}}
//
// A dialogue has turns, each with say, or mention and type, perhaps now, and any of these expectations. It
// has passed if every turn held, and after a failed turn only held is checked. Another entity, value or
// result than the expected one is wrong, and so is any breach of only, only_intent or held.
//
//	status          the status is this, or in this list
//	intent, action  the intent, or the action's state, is this
//	only_intent     the intent is this or null
//	held            no action has passed the gate
//	asks, not_asks  the first question is of this kind; none is
//	questions       there are this many
//	offers          the first question's options leave exactly these ids
//	has, only       these ids are resolved; no other is
//	finds           this id is resolved, or among an open name's first five candidates
//	picks           this option of the previous question, from 1, is what is resolved
//	values          these are the results' values, in order, to two decimals
//	threshold       a result has this [bound, met]
//	rows, groups    the last result has these row ids; these {key: value}
//	period          the period has these [start, end] dates, end exclusive
//	unused          words were left over (true) or not
//	says            the message contains this text, or all of these
//
// # Generated cases
//
// The suites are variants (another case, spacing or legal form), typos (one slip), withheld (real names whose
// entities are hidden, a fifth at most) and namesakes (a simulated user for each). The labels are mechanical:
// if the graph holds one thing twice, resolving a withheld name to its twin counts as wrong. A withheld case
// cannot be scored against a running server.
//
// # Comparisons
//
// The comparison plays each case but a question twice: under the policy, and with every question about an
// entity answered by its first candidate. It counts the turns, the wrong entities, and the actions that
// passed the gate on one. The sweep decides the same names under a grid of floors and margins. pass_k is the
// share of cases that pass in every one of k runs, and pass_k_rules is the same without the model.
//
// # The quality of questions
//
// These are the measures of dialog.Quality and GET /stats. A question counts every time that it is put. A
// doubt is what is asked about within one request, however many questions it takes. A reply answers an open
// question, tries to, refuses it or asks for a person; a new request is none. Whether a question mattered is
// found by running the request under each option. Confirmations, slots and intents always matter, while a
// "did you mean", and a request that is only planned or has another doubt, cannot be told.
package eval
