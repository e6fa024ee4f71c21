package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/query"
)

func (t *turn) bringsForm() bool { return t.request.Query != nil }

// faulty returns the error for a form's faults, and any other error as it is.
func faulty(err error) error {
	if faults := (query.Faults{}); errors.As(err, &faults) {
		return fmt.Errorf("%w%w", refuse(ErrInvalid, "the query is faulty: "), faults)
	}
	return err
}

// readForm checks a form, and returns it as a request whose names are still to be grounded.
func (t *turn) readForm(ctx context.Context, form query.Question) (*request.Request, error) {
	asked, err := t.resolver.Check(ctx, form, t.calendar())
	if err != nil {
		return nil, faulty(err)
	}
	limits := t.service.config.Limits
	if len(asked.Names) > limits.Mentions {
		return nil, refuse(ErrLimit, "the query's names are over the mentions limit of %d", limits.Mentions)
	}
	for _, name := range asked.Names {
		err = cmp.Or(err, limits.checkText(name.Text))
		for _, clue := range name.Clues {
			err = cmp.Or(err, limits.checkText(clue.Text))
		}
	}
	return asked, err
}

// formInHangul reports whether a form's names are in Korean, which is all that it has of a language.
func formInHangul(form *query.Question) bool {
	return form != nil && slices.ContainsFunc(form.Names(), func(name query.Name) bool { return text.HasHangul(name.Text) })
}
