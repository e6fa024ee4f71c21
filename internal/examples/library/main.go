// Command library holds a conversation in process, with no server.
//
//	go run ./internal/examples/library
package main

import (
	"context"
	"fmt"
	"log"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// load reads a domain and indexes its names. For your own, use os.DirFS("./mine").
func load(ctx context.Context) (*grounding.Grounder, error) {
	folder := fixtures.Domain(fixtures.Demo)
	domain, err := ontology.Load(folder)
	if err != nil {
		return nil, err
	}
	graph, err := memory.Load(folder, domain)
	if err != nil {
		return nil, err
	}
	return grounding.New(ctx, domain, graph, grounding.Options{})
}

func run(ctx context.Context) error {
	service, err := dialog.Open(ctx, dialog.Config{Load: load})
	if err != nil {
		return err
	}
	defer service.Close()

	// A name can be looked up with no conversation.
	names, _, err := service.Match(ctx, []grounding.Query{{Text: "hanbit logistics"}, {Text: "Acme"}})
	if err != nil {
		return err
	}
	fmt.Println(names[0].Text, "->", names[0].Decision, names[0].Entity)
	fmt.Println(names[1].Text, "->", names[1].Decision, names[1].Open)

	// In a conversation the doubt becomes a question, and the next turn answers it.
	var conversationID string
	for _, text := range []string{"How many open orders does Acme have?", "The software company"} {
		response, err := service.Ground(ctx, dialog.Caller{}, dialog.Request{ConversationID: conversationID, Text: text})
		if err != nil {
			return err
		}
		conversationID = response.ConversationID
		fmt.Printf("> %s\n[%s] %s\n", text, response.Status, response.Message)
		for _, result := range response.Results {
			fmt.Println("value:", *result.Value, result.Subjects)
		}
	}
	return nil
}
