package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/text"
	"grounder/query"
)

// faulty returns the error for a form's faults, and any other error as it is.
func faulty(err error) error {
	if faults := (query.Faults{}); errors.As(err, &faults) {
		return fmt.Errorf("%w%w", refuse(ErrInvalid, "the query is faulty: "), faults)
	}
	return err
}

// formReader takes in a question that comes as data, from an agent or a model.
type formReader struct {
	resolver *resolve.Resolver
	limits   Limits
	today    time.Time
}

// read checks a form, and returns it as a request whose names are still to be grounded.
func (f *formReader) read(ctx context.Context, form query.Question) (*request.Request, error) {
	asked, err := f.resolver.Check(ctx, form, f.today)
	if err != nil {
		return nil, faulty(err)
	}
	if len(asked.Names) > f.limits.Mentions {
		return nil, refuse(ErrLimit, "the query's names are over the mentions limit of %d", f.limits.Mentions)
	}
	for _, name := range asked.Names {
		err = cmp.Or(err, f.limits.checkText(name.Text))
		for _, clue := range name.Clues {
			err = cmp.Or(err, f.limits.checkText(clue.Text))
		}
	}
	return asked, err
}

// formInHangul reports whether a form's names are in Korean, which is all that it has of a language.
func formInHangul(form *query.Question) bool {
	return form != nil && slices.ContainsFunc(form.Names(), func(name query.Name) bool { return text.HasHangul(name.Text) })
}
