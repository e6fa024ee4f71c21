// Command queryagent lets grounder settle the names and business words in a
// question, and then writes and runs Cypher of its own. It counts the nodes
// that fit the terms and are next to one named entity.
//
//	go run ./internal/examples/queryagent -neo4j bolt://localhost:7687 "How many open orders does Acme have?"
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
)

// turn is the part of grounder's response that this agent reads.
type turn struct {
	ConversationID  string `json:"conversation_id"`
	Status, Message string
	Questions       []struct{}
	Period          *struct{}
	Mentions        []struct {
		Binding struct {
			Label, Property string
			Value           graphdb.Value
		}
	}
	Terms []struct {
		Label, Property, Op string
		Values              []graphdb.Value
		Open                bool
	}
}

// conditions maps a term's op to Cypher, given a property and the parameter that holds its values.
var conditions = map[string]string{
	"in": "%s IN %s", "not in": "NOT %s IN %s",
	"<": "%s < %s[0]", "<=": "%s <= %s[0]", ">": "%s > %s[0]", ">=": "%s >= %s[0]",
}

func main() {
	server := flag.String("grounder", "http://127.0.0.1:8080", "grounder's URL; its key is in GROUNDER_KEY")
	uri := flag.String("neo4j", "bolt://localhost:7687", "Neo4j's URI; with NEO4J_USERNAME and NEO4J_PASSWORD")
	flag.Parse()
	if err := run(context.Background(), *server, *uri, strings.Join(flag.Args(), " ")); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, server, uri, question string) error {
	grounded, err := ground(server, "", question)
	// A question is the user's to answer, never the agent's.
	for replies := bufio.NewScanner(os.Stdin); err == nil && len(grounded.Questions) > 0; {
		fmt.Println(grounded.Message)
		if !replies.Scan() {
			return errors.New("the question was not answered")
		}
		grounded, err = ground(server, grounded.ConversationID, replies.Text())
	}
	if err != nil {
		return err
	}
	if grounded.Status != "resolved" {
		return errors.New(grounded.Message)
	}
	cypher, parameters, err := writeQuery(grounded)
	if err != nil {
		return err
	}
	fmt.Println(cypher, parameters)

	auth := neo4j.BasicAuth(cmp.Or(os.Getenv("NEO4J_USERNAME"), "neo4j"), os.Getenv("NEO4J_PASSWORD"), "")
	driver, err := neo4j.NewDriverWithContext(uri, auth)
	if err != nil {
		return err
	}
	defer driver.Close(ctx)
	result, err := neo4j.ExecuteQuery(ctx, driver, cypher, parameters, neo4j.EagerResultTransformer, neo4j.ExecuteQueryWithReadersRouting())
	if err == nil {
		fmt.Println("count:", result.Records[0].Values[0])
	}
	return err
}

// ground takes one turn with execute false, so grounder runs nothing.
func ground(server, conversationID, text string) (grounded turn, err error) {
	body, _ := json.Marshal(map[string]any{"conversation_id": conversationID, "text": text, "execute": false})
	request, err := http.NewRequest(http.MethodPost, server+"/ground", bytes.NewReader(body))
	if err != nil {
		return grounded, err
	}
	request.Header.Set("Authorization", "Bearer "+os.Getenv("GROUNDER_KEY"))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return grounded, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		problem, _ := io.ReadAll(response.Body)
		return grounded, fmt.Errorf("%s: %s", response.Status, problem)
	}
	err = json.NewDecoder(response.Body).Decode(&grounded)
	return grounded, err
}

// writeQuery quotes labels and properties, and passes every value as a parameter.
// It refuses what it cannot apply, since the count would answer another question.
func writeQuery(grounded turn) (string, map[string]any, error) {
	tooHard := errors.New("this agent takes one name, filters on one kind of node, and no period")
	if len(grounded.Mentions) != 1 || len(grounded.Terms) == 0 || grounded.Period != nil {
		return "", nil, tooHard
	}
	subject, label := grounded.Mentions[0].Binding, grounded.Terms[0].Label
	parameters := map[string]any{"key": subject.Value.Native()}
	var filters []string
	for i, term := range grounded.Terms {
		condition, known := conditions[term.Op]
		if !known || term.Open || term.Label != label || term.Property == "" {
			return "", nil, tooHard
		}
		var values []any
		for _, value := range term.Values {
			values = append(values, value.Native())
		}
		name := fmt.Sprint("term", i)
		parameters[name] = values
		filters = append(filters, fmt.Sprintf(condition, "n."+quote(term.Property), "$"+name))
	}
	return fmt.Sprintf("MATCH (:%s {%s: $key})--(n:%s) WHERE %s RETURN count(DISTINCT n)",
		quote(subject.Label), quote(subject.Property), quote(label), strings.Join(filters, " AND ")), parameters, nil
}

func quote(name string) string { return "`" + strings.ReplaceAll(name, "`", "``") + "`" }
