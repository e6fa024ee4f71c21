// Package intent tells which declared intent a text expresses, from the
// intents' terms and examples alone. It needs no pretrained model, and one
// ontology always gives one classifier.
//
// A declared term decides, with its usual endings. Otherwise linear scorers do, which are trained on the
// examples when the domain loads. They see stems, pairs of stems, pieces of words, and the model-written
// groups of near-synonyms in the folder words. Each intent has a scorer, and one more, the topic, tells the
// domain's examples from built-in sentences on other matters.
//
// A text is out of scope if its best intent scores under 0.2, or if that and the topic add up to less than a
// floor, which rises from 0.55 to 0.85 as the domain approaches 150 examples and terms. Intents within 0.2 of
// the best are asked about, three at most.
package intent
