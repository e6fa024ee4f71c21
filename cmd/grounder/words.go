package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/internal/transport/terminal"
)

func newWords() *cobra.Command {
	command := &cobra.Command{
		Use:   "words",
		Short: "List the words that a domain has learnt, or print them as ontology YAML",
		Long: `Lists the words that serve the whole domain, and then what it might learn: what several users
settled the same way, and what was often not understood. An admin accepts one with POST /words.`,
		Example: `  grounder words --domain ./mine
  grounder words --domain ./mine --yaml >> mine/ontology.yaml
  grounder words --store me.db --user local`,
		Args: cobra.NoArgs,
	}
	source := addSource(command)
	store := command.Flags().String("store", "grounder.db", "where the words are kept: a SQLite `file` or a postgres:// URL")
	user := command.Flags().String("user", "", "list the words of the user with this `id` instead")
	asYAML := command.Flags().Bool("yaml", false, `print the domain's words as the "words" section of its ontology`)
	command.MarkFlagsMutuallyExclusive("user", "yaml")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if _, err := os.Stat(*store); errors.Is(err, os.ErrNotExist) && !strings.ContainsAny(*store, ":=") {
			return fmt.Errorf("there is no store at %s; name one with --store", *store)
		}
		defer source.Close()
		service, err := source.open(command.Context(), dialog.Config{Store: *store})
		if err != nil {
			return err
		}
		defer service.Close()
		if !*asYAML {
			return listWords(command.Context(), command.OutOrStdout(), service, *user)
		}
		section, err := service.WordsAsOntology(command.Context(), dialog.Caller{})
		if err == nil {
			_, err = io.WriteString(command.OutOrStdout(), "\n"+section) // The file that it is added to may not end its last line.
		}
		return err
	}
	return command
}

func listWords(ctx context.Context, out io.Writer, service *dialog.Service, user string) error {
	words, err := service.Words(ctx, dialog.Caller{}, user)
	var suggestions []dialog.Suggestion
	if err == nil && user == "" {
		suggestions, err = service.Suggestions(ctx, dialog.Caller{})
	}
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = strings.Join(strings.Fields(terminal.Plain(cell)), " ")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	if len(words) == 0 {
		row("No word has been learnt.")
	} else {
		row("id", "kind", "word", "value", "meaning")
	}
	for _, w := range words {
		if w.Default {
			w.Label += " (an earlier answer)"
		}
		row(w.ID, w.Kind, w.Key, w.Value, w.Label)
	}
	if len(suggestions) > 0 {
		row()
		row("suggestion", "kind", "word", "value", "meaning", "count")
	}
	for _, s := range suggestions {
		row(s.ID, s.Kind, s.Key, s.Value, s.Label, fmt.Sprint(s.Count))
	}
	return table.Flush()
}
