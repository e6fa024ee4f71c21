package main

import (
	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/internal/transport/mcpserver"
)

func newMCP() *cobra.Command {
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Serve an agent over standard input and output",
		Long: `Speaks the Model Context Protocol until the input ends. Logs go to standard error.

No tool approves an action. For one that needs an approver, give this command and
grounder serve the same --store, and decide in the console.`,
		Example: `  grounder mcp
  grounder mcp --domain /srv/mine --store /srv/mine.db`,
		Args: cobra.NoArgs,
	}
	source := addSource(command)
	var config dialog.Config
	command.Flags().StringVar(&config.Store, "store", "", "keep conversations and actions in a SQLite `file` or at a postgres:// URL (default: in memory)")
	model := addModel(command.Flags())
	command.RunE = func(command *cobra.Command, _ []string) error {
		log := textLog(command)
		if err := model.apply(&config, log); err != nil {
			return err
		}
		defer source.Close()
		service, err := source.open(command.Context(), config)
		if err != nil {
			return err
		}
		defer service.Close()
		return mcpserver.Run(command.Context(), service, mcpserver.Config{Version: release(), Log: log}, command.InOrStdin(), command.OutOrStdout())
	}
	return command
}
