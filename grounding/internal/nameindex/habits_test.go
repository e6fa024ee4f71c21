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

func TestWhatStandsAroundAPersonsName(t *testing.T) {
	x := indexOf(t, ontology.Person, named("Robert Quill, Jr.", "William H. Thorn III", "Susan Vane, MD", "Anna Senior", "Anthony DiMarsh",
		"Katherine van der Pell", "Al Wren", "Alexander Marsh", "Alexandra Marsh", "김철수", "황보라"))
	expect(t, x, map[string]string{
		"Robert Quill Senior":            "~ Robert Quill, Jr.",
		"Bill Thorn 3rd":                 "= William H. Thorn III",
		"William Thorn the Second":       "~ William H. Thorn III",
		"WH Thorn":                       "= William H. Thorn III",
		"AL Wren":                        "= Al Wren",
		"Annie Senior":                   "= Anna Senior",
		"Sasha Marsh":                    "? Alexander Marsh | Alexandra Marsh",
		"Sue Vane":                       "= Susan Vane, MD",
		"Bob Quill, Ph.D.":               "= Robert Quill, Jr.",
		"Bob Quill, VP of Sales":         "= Robert Quill, Jr.",
		"Head of Logistics Bob Quill":    "= Robert Quill, Jr.",
		"Software Engineer Robert Quill": "= Robert Quill, Jr.",
		"Secretary of Robert Quill":      "~ Robert Quill, Jr.",
		"Tony Di Marsh":                  "= Anthony DiMarsh",
		"Kathy Vanderpell":               "= Katherine van der Pell",
		"Director Kim Chul-soo":          "= 김철수",
		"영업팀장 김철수":                       "= 김철수",
		"Bora Hwang":                     "= 황보라",
	})
	expectOffered(t, x, "Bob Quil", "Robert Quill, Jr.")
}

// expectOffered wants a name first, below the floor, and near enough for "did you mean".
func expectOffered(t *testing.T, x *Index, typed, name string) {
	t.Helper()
	if hits := x.Search(typed, nil); outcome(hits) != "~ "+name || hits[0].Score < 450 {
		t.Errorf("%q gives %v, want an offer of %q", typed, hits, name)
	}
}

func TestShortAndSpacedModelNumbers(t *testing.T) {
	const camera, drill = "Lumora LX R5 Mirrorless Camera Body", "Torvane TSR 12V-15 Cordless Drill Driver"
	expect(t, indexOf(t, "", named(camera, drill, "Nimbex X200", "Orbel Z6 II", "Velka VX 4070 Ti")), map[string]string{
		"R5": "= " + camera, "Lumora LX R5C": "~ " + camera, "TSR12V-15": "= " + drill, "Nimbex X200 +": "~ Nimbex X200",
		"Orbel Z6": "~ Orbel Z6 II", "Z6 II": "= Orbel Z6 II", "VX 4070": "~ Velka VX 4070 Ti", "vx4070ti": "= Velka VX 4070 Ti",
	})
}

func TestLegalFormsAndGenericWordsOfOtherShapes(t *testing.T) {
	x := indexOf(t, ontology.Organization, named("Brandt GmbH", "Velmora S.p.A.", "Kelansa A/S", "Orbel AB", "Tessary SE", "Lotus", "Lotus Spa",
		"First National Bank of Tarnwell", "Wirrabel Asset Management", "Dijkhorn Pharmaceuticals", "Global Services Inc"))
	expect(t, x, map[string]string{
		"Brandt G.m.b.H.": "= Brandt GmbH", "Velmora SpA": "= Velmora S.p.A.", "Kelansa Aktieselskab": "= Kelansa A/S",
		"Aktiebolaget Orbel": "= Orbel AB", "Tessary Societas Europaea": "= Tessary SE", "tessary se": "= Tessary SE", "Lotus Spa": "= Lotus Spa",
		"1st National Bank of Tarnwell": "= First National Bank of Tarnwell", "Global Svcs": "= Global Services Inc",
		"Asset Mgmt Co": "~ Wirrabel Asset Management", "Pharmaceuticals": "~ Dijkhorn Pharmaceuticals",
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
	expectOffered(t, indexOf(t, ontology.Place, entities), "Untied Kingdom", "영국")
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
