// Package llm is the optional language model behind dialog.Model: a client of
// any OpenAI-compatible endpoint. It sends the prompts and survives the
// endpoint's faults. Whether to believe an answer is for package dialog to say.
//
// A request is the job's file in prompts as the system message, and one JSON object as the user's, with a
// JSON Schema for the answer. A prompt that changes gets a new version. The key is never logged or stored,
// nor is the body of an error. Redirects are not followed, and HTTPS_PROXY is honoured.
//
//   - A 429, 408 or 5xx gets three attempts, with a jittered wait or that of Retry-After. A wait that would
//     pass the deadline is not begun, and the model is then left alone for that long, five minutes at most.
//   - After three failures of the endpoint in a row, a model gets one call every 30 seconds until one
//     succeeds.
//   - An answer that is cut off is asked for again with room for 2,000 more tokens, then 8,000, then 32,000,
//     as a thinking model needs.
//   - A rejected request is sent again without n, then with max_completion_tokens and no temperature, then
//     without reasoning_effort, and only last without the schema. The form and the room that work are kept
//     until a restart.
//   - A body may have 1 MiB. JSON is found inside a fence or prose, and a think block is dropped.
//
// Every attempt's tokens count against the budget, thinking included. Where the endpoint gives no counts,
// they are estimated as one for three ASCII characters and one for any other character.
package llm
