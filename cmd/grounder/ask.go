package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/internal/transport/terminal"
)

func newAsk() *cobra.Command {
	command := &cobra.Command{
		Use:   "ask [TEXT]",
		Short: "Hold a conversation in the terminal",
		Long: `Takes one turn a line. Answer a question with an option's number, or in your own words, and a confirmation with yes or no.
With TEXT, it ends once that is answered; without, when the input ends (Ctrl-D).`,
		Example: `  grounder ask
  grounder ask --domain ./mine "Tell me about Acme"
  grounder ask --cypher < turns.txt`,
	}
	source := addSource(command)
	var config dialog.Config
	var session terminal.Session
	command.Flags().StringVar(&config.Store, "store", "", "keep the conversation, and the words that you teach, in a SQLite `file` or at a postgres:// URL (default: in memory)")
	command.Flags().StringVar(&session.Language, "language", "", "answer in ko or en (default: the language of the text)")
	command.Flags().StringVar(&session.User, "user", "local", "with --store, the `id` under which your words are kept")
	command.Flags().BoolVar(&session.Cypher, "cypher", false, "show each result's query")
	model := addModel(command.Flags())
	command.RunE = func(command *cobra.Command, words []string) error {
		if err := model.apply(&config, textLog(command)); err != nil {
			return err
		}
		if config.Store == "" || config.Store == ":memory:" {
			session.User = "" // Nothing outlasts the run, and the replies must not say otherwise.
		}
		defer source.Close()
		service, err := source.open(command.Context(), config)
		if err != nil {
			return err
		}
		defer service.Close()
		session.Service, session.In, session.Out = service, command.InOrStdin(), command.OutOrStdout()
		session.Interactive = terminal.Is(session.In)
		if session.Interactive && len(words) == 0 {
			fmt.Fprintf(session.Out, "Ask about %s, in Korean or English. \"help\" says what you can ask; Ctrl-D ends.\n",
				terminal.Plain(service.Grounder().Ontology().Name))
		}
		return session.Run(command.Context(), strings.TrimSpace(strings.Join(words, " ")))
	}
	return command
}
