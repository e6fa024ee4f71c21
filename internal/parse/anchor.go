package parse

import (
	"slices"

	"grounder/internal/lang"
	"grounder/internal/lang/cue"
)

// lastPeriod returns the period of the latest part that has one, or nil.
func lastPeriod(parts []*earlierPart) *Period {
	for _, part := range slices.Backward(parts) {
		for _, node := range part.Question.Nodes {
			if period := node.period(); period != nil {
				return period
			}
		}
	}
	return nil
}

// anchorPeriods reads a clause's periods again, now that the one they may count from is known.
func (r *reading) anchorPeriods(tokens line, earlier *Period, continued bool) {
	if earlier == nil || !tokens.hasKind(periodWord) {
		return
	}
	anchor := lang.Anchor{Text: earlier.Text, From: earlier.Start, To: earlier.End, Continued: continued}
	periods := lang.PeriodsAfter(r.normal.Text, r.input.Now, anchor)
	for _, t := range keep(tokens, ofKind(periodWord)) {
		// One token may stand for several periods in a row.
		own := keep(periods, func(p lang.Period) bool { return p.Overlaps(lang.Span{Start: t.start, End: t.end}) })
		if len(own) == 0 || own[0].Invalid {
			continue
		}
		period := own[0]
		if len(own) > 1 {
			period.To, period.Length = own[len(own)-1].To, t.period.Length
		}
		if continued && tokens.hasCue(cue.AmongThose) && !tokens.hasKind(dateWord, attributeWord, typeWord) {
			period = clipped(period, earlier)
		}
		leads := r.request.Period == nil || r.request.Period.Start.Equal(t.period.From)
		if t.period = &period; leads && !period.Invalid {
			r.request.Period = r.periodOf(t)
		}
	}
}

// clipped keeps "of those, in March" within the period that those were of.
func clipped(period lang.Period, to *Period) lang.Period {
	if period.From.Before(to.Start) {
		period.From, period.Length = to.Start, ""
	}
	if !to.End.IsZero() && (period.To.IsZero() || period.To.After(to.End)) {
		period.To, period.Length = to.End, ""
	}
	period.Invalid = !period.To.IsZero() && !period.From.Before(period.To)
	return period
}
