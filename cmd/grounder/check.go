package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/graphdb/memory"
	"grounder/internal/transport/terminal"
	"grounder/ontology"
)

func newCheck() *cobra.Command {
	command := &cobra.Command{
		Use:   "check",
		Short: "Validate a domain",
		Long:  "Loads a domain as serve would. Prints each fault as file:line: cause, and exits with 1 if there is any.\nWarns of a value in a concept or a condition that no entity has, and of one written in two ways.\nWith --neo4j, also of keys that nodes share or lack, of numbers and times that cannot be read, and of indexes that are missing.",
		Example: `  grounder check --domain ./mine
  grounder check --domain ./mine --neo4j bolt://localhost:7687`,
		Args: cobra.NoArgs,
	}
	source := addSource(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		defer source.Close()
		service, err := source.open(command.Context(), dialog.Config{})
		if err != nil {
			return err
		}
		grounder := service.Grounder()
		o := grounder.Ontology()
		for _, doubt := range o.Doubts(grounder.Values) {
			warn(command, doubt.String())
		}
		if files, ok := grounder.Graph().(*memory.Graph); ok {
			warnOfSkipped(command, o, files)
		}
		if source.server != nil {
			doubts, err := source.server.Doubts(command.Context(), o)
			if err != nil {
				return errors.Join(err, service.Close())
			}
			missing, err := source.server.MissingIndexes(command.Context(), o)
			if err != nil {
				missing = []string{"the indexes could not be listed: " + err.Error()}
			}
			warn(command, append(doubts, missing...)...)
		}
		fmt.Fprintf(command.OutOrStdout(), "%s is valid: %d types, %d relations, %d names\n",
			terminal.Plain(o.Name), len(o.Types), len(o.Relations), grounder.Index().Names)
		return service.Close()
	}
	return command
}

func warnOfSkipped(command *cobra.Command, o *ontology.Ontology, files *memory.Graph) {
	for _, warning := range files.Warnings() {
		warn(command, warning.String())
	}
	for _, r := range o.Relations {
		if rows := files.Unplaced(r.Name); rows > 0 {
			warn(command, fmt.Sprintf("the relation %s leaves out rows that point at nothing (%d of them)", r.Name, rows))
		}
	}
}

func warn(command *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(command.ErrOrStderr(), "warning:", terminal.Plain(warning))
	}
}
