package dialog_test

import "testing"

func TestANoSaysWhatIsSoInstead(t *testing.T) {
	d := newDesk(t, "")
	d.chat("Is Miro Steel in Busan?").gives(0).says("The city is Incheon.")
	d.chat("Is ORD-1011 delivered?").gives(0).says("The status of ORD-1011 is Pending.")
	d.chat("미로철강 식품업이야?").gives(0).says("업종은 제조입니다.")
}
