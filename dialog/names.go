package dialog

import (
	"grounder/grounding"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/policy"
)

// foundNames is what the turn has made of the names of the request in hand.
type foundNames struct {
	intents intent.Catalog
	state   *state

	// mentions holds each name's mentions, by its index: several after "both".
	mentions map[int][]grounding.Mention
	// picked are the names that the user has just settled.
	picked []int
}

// decided returns a job's names that have the given decision.
func (f *foundNames) decided(j *job, decision policy.Decision) []int {
	return lists.Keep(j.Names, func(i int) bool { return len(f.mentions[i]) > 0 && f.mentions[i][0].Decision == decision })
}

func (f *foundNames) unknown(j *job) []int { return f.decided(j, policy.Fallback) }

// doubted returns the names to ask about for the unfinished jobs of the given kinds.
func (f *foundNames) doubted(kinds ...jobKind) []int {
	if f.state.Task == nil {
		return nil
	}
	var names []int
	for _, j := range f.state.Task.unfinished(kinds...) {
		// No answer would help a question whose other name is unknown, or an intent that takes none.
		hopeless := j.Kind == graphJob && len(f.decided(j, policy.Fallback)) > 0
		needless := j.Kind == intentJob && (j.Negated || len(f.intents.Needs(j.Intent)) == 0)
		if !hopeless && !needless {
			names = lists.AppendNew(names, f.decided(j, policy.Clarify)...)
		}
	}
	return names
}

func (f *foundNames) questionInDoubt() bool { return len(f.doubted(graphJob, namesJob)) > 0 }

func (f *foundNames) nameInDoubt() bool { return len(f.doubted(intentJob)) > 0 }
