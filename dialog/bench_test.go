package dialog_test

import (
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
)

func BenchmarkTheDemoDialogue(b *testing.B) {
	service := demotest.Open(b, dialog.Config{})
	for b.Loop() {
		id := ""
		for _, text := range []string{"지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?", "민지 담당 고객.", "응.", "그 주문 상세도 보여줘"} {
			response, err := service.Ground(b.Context(), local, dialog.Request{ConversationID: id, Text: text})
			if err != nil {
				b.Fatal(err)
			}
			id = response.ConversationID
		}
	}
}
