// Command grounder grounds the names in a question against a knowledge graph,
// asks the one question that settles a doubt, and answers.
package main

import (
	"fmt"
	"os"
	"strings"
	_ "time/tzdata" // a release must know every zone on a machine that knows none

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"grounder/internal/transport/terminal"
)

func main() {
	if err := newRoot().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, terminal.Plain(err.Error()))
		os.Exit(1)
	}
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "grounder",
		Short: "Ground a question against a knowledge graph, and ask when in doubt",
		Long: `grounder finds the names in a Korean or English question in a knowledge graph,
asks the one question that settles a doubt, and answers.

Every flag is also an environment variable: --log-level is GROUNDER_LOG_LEVEL.`,
		Example: `  grounder ask                       talk to the built-in demo
  grounder serve --domain ./mine     serve your own graph`,
		Version:           versionLine(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error { return flagsFromEnvironment(command.Flags()) },
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	root.CompletionOptions.HiddenDefaultCmd = true
	root.AddCommand(
		newAsk(),
		newServe(),
		newMCP(),
		newMatch(),
		newInit(),
		newCheck(),
		newImport(),
		newEval(),
		newWords(),
		newVersion(),
	)
	return root
}

// flagsFromEnvironment gives each flag that was not typed the value of GROUNDER_<FLAG>.
func flagsFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "GROUNDER_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && err == nil {
			if refusal := flags.Set(flag.Name, value); refusal != nil {
				err = fmt.Errorf("%s: %w", name, refusal)
			}
		}
	})
	return err
}
