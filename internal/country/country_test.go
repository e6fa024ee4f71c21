package country

import (
	"slices"
	"strings"
	"testing"
)

func TestAliasesLeadToTheStoredSpelling(t *testing.T) {
	aliases := Aliases([]string{"United States", "Korea, Republic of", "UK", "india", "Atlantis"})
	for _, want := range []Alias{
		{"United States", "미국", Name},
		{"United States", "USA", Name},
		{"United States", "US", Capitals},
		{"United States", "United States of America", Name},
		{"Korea, Republic of", "South Korea", Name},
		{"Korea, Republic of", "한국", Name},
		{"UK", "United Kingdom", Name},
		{"UK", "GB", Code},
		{"india", "IN", Code},
	} {
		if !slices.Contains(aliases, want) {
			t.Errorf("no %+v", want)
		}
	}
}

func TestAValueIsNeverAnotherValuesAlias(t *testing.T) {
	for _, alias := range Aliases([]string{"USA", "United States", "France"}) {
		if alias.Text == "USA" || alias.Text == "United States" {
			t.Errorf("%+v", alias)
		}
	}
}

func TestOnlyAListOfCountriesHasAliases(t *testing.T) {
	for _, c := range []struct {
		values, label string
		want          bool
	}{
		{"Georgia Ohio Texas", "state", false},
		{"Georgia Ohio", "state", false},
		{"Jordan Chad Ben Mar Ada", "first_name", false},
		{"CA GA IL PA", "state", false},
		{"DE FR IT ES", "language", false},
		{"US KR DE", "ship_to", true},
		{"KOR DEU FRA", "ship_to", true},
		{"AM PM", "half", false},
		{"Congo", "country", false},
		{"CA DE", "billing_country", true},
		{"Japan Asia Europe Other", "국가", true},
		{"Japan Peru Other", "origin", true},
		{"USA", "origin", true},
		{"AR AU BR CA CN DE ES FR GB IT JP KR US", "market", true},
	} {
		if got := len(Aliases(strings.Fields(c.values), c.label)) > 0; got != c.want {
			t.Errorf("%s as %s has aliases: %v", c.values, c.label, got)
		}
	}
}
