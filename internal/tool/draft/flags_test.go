package draft_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestYesOrNoColumnsBecomeConcepts(t *testing.T) {
	_, o, _ := serve(t, map[string]string{
		"boats.csv": "id,name,active,is_insured,has_mast,정박여부,quantity,engines,crew,grade\n" +
			"1,Tern,1,True,1,Y,1,0,1,Y\n2,Gull,0,false,1,N,0,1,1,Z\n3,Skua,,true,1,N,1,1,1,N\n",
		"docks.csv": "id,name,active,is_boat\n1,North,no,1\n2,South,yes,0\n",
	})
	var got []string
	for _, c := range o.Concepts {
		got = append(got, fmt.Sprint(c.Name, " ", c.Type, " ", c.Where, " ", c.Terms))
	}
	want := []string{
		"active boat [{active [1]}] map[en:[active]]",
		"inactive boat [{active [0]}] map[en:[inactive]]",
		"insured boat [{is_insured [True true]}] map[en:[insured is insured]]",
		"uninsured boat [{is_insured [false]}] map[en:[uninsured]]",
		"mast boat [{has_mast [1]}] map[en:[mast has mast]]",
		"정박 boat [{정박여부 [Y]}] map[ko:[정박]]",
		"미정박 boat [{정박여부 [N]}] map[ko:[미정박]]",
		"dock_active dock [{active [yes]}] map[en:[active]]",
		"dock_inactive dock [{active [no]}] map[en:[inactive]]",
		"boat key=id name=name with=active+is_insured+has_mast+정박여부+quantity#+engines#+crew#+grade",
	}
	if diff := cmp.Diff(want, append(got, outline(o)[0])); diff != "" {
		t.Error(diff)
	}
}

func TestRelationTermsReadInASentence(t *testing.T) {
	_, o, _ := serve(t, trade)
	for name, want := range map[string][]string{"ship_via": {"shipped via", "ship via"}, "reports_to": {"reports to"}} {
		if diff := cmp.Diff(want, o.Relation(name).Terms["en"]); diff != "" {
			t.Error(diff)
		}
	}
}
