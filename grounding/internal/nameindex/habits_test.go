package nameindex

import (
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/ontology"
)

func TestThePartsOfAPersonsName(t *testing.T) {
	x := indexOf(t, ontology.Person, named("Robert J. Quill, Jr.", "Margaret Ashgrove", `Orlando "Skip" Vane`, "Tom Rooy", "Christine Dale", "Christopher Dale",
		"Ada Mae Thorn", "Ivo Marsh, Sr.", "Ivo Marsh, Jr.", "Jean Pell", "Paula Wren", "Luis Ortega"))
	expect(t, x, map[string]string{
		"Robert Quill":                  "= Robert J. Quill, Jr.",
		"Bob Quill":                     "= Robert J. Quill, Jr.",
		"Quill, Bob":                    "= Robert J. Quill, Jr.",
		"Robert James Quill":            "= Robert J. Quill, Jr.",
		"R. Quill":                      "= Robert J. Quill, Jr.",
		"Quill":                         "= Robert J. Quill, Jr.",
		"Robert K. Quill":               "~ Robert J. Quill, Jr.",
		"Robert Quill III":              "~ Robert J. Quill, Jr.",
		"Bill Quill":                    "~ Robert J. Quill, Jr.",
		"Peggy Ashgrove":                "= Margaret Ashgrove",
		"Vice President Peggy Ashgrove": "= Margaret Ashgrove",
		"Director Ashgrove":             "= Margaret Ashgrove",
		"Peggy":                         "~ Margaret Ashgrove",
		"Daisy Ashgrove":                "~ Margaret Ashgrove",
		"Skip Vane":                     `= Orlando "Skip" Vane`,
		"Thomas E. Rooy":                "= Tom Rooy",
		"Chris Dale":                    "? Christine Dale | Christopher Dale",
		"Mae Thorn":                     "= Ada Mae Thorn",
		"Ada Lou Thorn":                 "~ Ada Mae Thorn",
		"Ivo Marsh":                     "? Ivo Marsh, Jr. | Ivo Marsh, Sr.",
		"Ivo Marsh Jr":                  "= Ivo Marsh, Jr.",
		"Jane Pell":                     "~ Jean Pell",
		"Paul Wren":                     "~ Paula Wren",
		"Luis Ortega Ruiz":              "= Luis Ortega",
	})
}

func TestModelNumbersAreCodes(t *testing.T) {
	const router, camera, blue = "Torvane Black Wireless Security Router - WR4400N", "Lumora Silver Pocket Digital Camera - SD11", "Lumora Blue Pocket Digital Camera - SD11B"
	x := indexOf(t, "", named("Kestrava KV-18", "Nimbex X200", "Nimbex X300+", router, camera, blue, "Torvane Carrying Case For WR4400N - CC-72", "Orbel 16GB Memory Card - 426001"))
	expect(t, x, map[string]string{
		"kv18":                                 "= Kestrava KV-18",
		"Kestrava KV 18":                       "= Kestrava KV-18",
		"Kestrva KV-18":                        "= Kestrava KV-18",
		"Kestrava KV-18e":                      "~ Kestrava KV-18",
		"kestrava kv 18e":                      "~ Kestrava KV-18",
		"Nimbex X200+":                         "~ Nimbex X200",
		"Nimbex X200S":                         "~ Nimbex X200",
		"Nimbex X200 Pro":                      "~ Nimbex X200",
		"Nimbex X300":                          "~ Nimbex X300+",
		"Nimbex X300 Plus":                     "= Nimbex X300+",
		"WR-4400N":                             "= " + router,
		"WR4400":                               "~ " + router,
		"426001":                               "= Orbel 16GB Memory Card - 426001",
		"Torvane WR4400N 4-Port Gigabit Modem": "= " + router,
		"Torvane WR4400G Wireless Router":      "~ " + router,
		"Lumora SD11 Compact Camera":           "= " + camera,
		"Lumora SD11 Digital Camera in Blue":   "? " + blue + " | " + camera,
	})
	for _, other := range []string{"Torvane Antenna for WR4400N", "Velka SD11 Socket Driver Set"} {
		if got := outcome(x.Search(other, nil)); strings.HasPrefix(got, "=") {
			t.Errorf("%q gives %q", other, got)
		}
	}
}

func TestOrganizationsSpeltOutAndClipped(t *testing.T) {
	x := indexOf(t, ontology.Organization, named("Brandt AG", "Brandt GmbH", "Wirrabel Mining Pty Ltd", "Kelansa Timber Sdn Bhd",
		"Velmora International Manufacturing Ltd", "Tarnwell Natl Svcs", "Management Partners of Orbel", "Dijkhorn Bakkerij"))
	expect(t, x, map[string]string{
		"Brandt Aktiengesellschaft":                    "= Brandt AG",
		"Brandt Gesellschaft mit beschränkter Haftung": "= Brandt GmbH",
		"Wirrabel Mining Proprietary Limited":          "= Wirrabel Mining Pty Ltd",
		"Kelansa Timber Sendirian Berhad":              "= Kelansa Timber Sdn Bhd",
		"Velmora Intl Mfg":                             "= Velmora International Manufacturing Ltd",
		"Tarnwell National Services":                   "= Tarnwell Natl Svcs",
		"Dykhorn Bakkerij":                             "= Dijkhorn Bakkerij",
		"Management Company":                           "~ Management Partners of Orbel",
		"International Manufacturing":                  "~ Velmora International Manufacturing Ltd",
	})
}

func TestCountriesGoByTheirOtherNames(t *testing.T) {
	entities := append(named("United States", "U.S. Virgin Islands", "영국", "Maldives", "Guinea-Bissau", "DR Congo", "Republic of the Congo"),
		graphdb.Names{Key: "x", Name: "Atlantis", Codes: []string{"MV"}})
	expect(t, indexOf(t, ontology.Place, entities), map[string]string{
		"US": "= United States", "U.S.A.": "= United States", "미국": "= United States", "UK": "= 영국", "GB": "= 영국",
		"Republic of the Maldives": "= Maldives", "MDV": "= Maldives", "MV": "= Atlantis", "콩고": "? DR Congo | Republic of the Congo",
	})
	expect(t, indexOf(t, ontology.Place, named("Georgia", "Ohio", "Texas")), map[string]string{"GE": ""})
}

func TestEverySlipInALongNameIsFound(t *testing.T) {
	const alphabet = "abcdefghijklmnopqrstuvwxyzabcdefg"
	for length := longKey - 2; length <= len(alphabet); length++ {
		name := alphabet[:length]
		x := indexOf(t, "", named(name))
		for at := range length - 1 {
			before, after := name[:at], name[at+1:]
			for _, typed := range []string{before + after, before + "0" + after, before + "0" + name[at:], before + after[:1] + name[at:at+1] + after[1:], name + "q"} {
				if len(x.shelves[0].neighbours(typed)) != 1 {
					t.Errorf("%q does not lead to %q", typed, name)
				}
			}
		}
	}
}
