package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grounder/internal/tabular"
	"grounder/internal/tool/namelist"
	"grounder/internal/transport/terminal"
)

// matchJob is what the flags of match ask for.
type matchJob struct {
	source    *source
	file, out string
	options   namelist.Options
}

func newMatch() *cobra.Command {
	command := &cobra.Command{
		Use:   "match [FILE]",
		Short: "Match a column of names in a CSV file or an Excel workbook",
		Long: `Writes the same rows with five more columns: id, name, score, decision and runners_up.
The id and name are filled only where the decision is resolve. With no FILE, or -, it reads standard input.`,
		Example: `  grounder match --domain ./mine names.csv --column company --out matched.csv
  grounder match --domain ./mine 'names.xlsx#March' --column company
  grounder match --domain ./mine --column who --type person < names.csv`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := command.Flags()
	flags.SortFlags = false
	job := matchJob{source: addSource(command)}
	flags.StringVar(&job.file, "file", "", "the `FILE` to read")
	flags.StringVar(&job.options.Column, "column", "", "the `name` of the column that holds the names (required)")
	flags.StringSliceVar(&job.options.Types, "type", nil, "look only among these `types` (default: all)")
	flags.StringVar(&job.out, "out", "", "the CSV `file` to write, never the input (default: standard output)")
	flags.IntVar(&job.options.RunnersUp, "runners-up", 3, "how many other candidates to list")
	flags.BoolVar(&job.options.BOM, "bom", false, "start with the byte-order mark by which Excel knows UTF-8")
	flags.BoolVar(&job.options.Verbatim, "verbatim", false, "leave your own cells as they are, even those that a spreadsheet would run as formulas")
	command.RunE = func(command *cobra.Command, files []string) error {
		switch {
		case job.options.Column == "":
			return errors.New("give --column, the name of the column that holds the names")
		case job.options.RunnersUp < 0 || job.options.RunnersUp > 100:
			return errors.New("--runners-up must be from 0 to 100")
		case slices.Contains([]string{".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"}, strings.ToLower(filepath.Ext(job.out))):
			return errors.New("match writes CSV, not a workbook; give --out a name that ends in .csv, and add --bom for Excel")
		case len(files) > 0 && job.file != "":
			return errors.New("give the file once, as FILE or as --file")
		case len(files) > 0:
			job.file = files[0]
		}
		defer job.source.Close()
		if job.file == "" || job.file == "-" {
			if job.file == "" && terminal.Is(command.InOrStdin()) {
				return errors.New("give a FILE, or pipe one in")
			}
			return job.run(command, "standard input", command.InOrStdin())
		}
		path, _ := tabular.SplitSheet(job.file)
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return job.run(command, job.file, file)
	}
	return command
}

// run checks the input and the output before it builds the index, which can take long.
func (j matchJob) run(command *cobra.Command, name string, input io.Reader) error {
	progress := terminal.NewProgress(command.ErrOrStderr(), "matching rows")
	if j.out != "" || !terminal.Is(command.OutOrStdout()) { // rows on the screen are their own progress
		j.options.Progress = progress.Count
	}
	list, err := namelist.Open(name, input, j.options)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command.Context()) // so that no partial file is left
	defer stop()
	var tally namelist.Tally
	err = namelist.WriteTo(j.out, command.OutOrStdout(), input, func(output io.Writer) error {
		defer progress.Done()
		grounder, err := j.source.load(ctx)
		if err == nil {
			tally, err = list.Match(ctx, grounder, output)
		}
		return err
	})
	if err == nil {
		fmt.Fprintln(command.ErrOrStderr(), tally)
	}
	return err
}
