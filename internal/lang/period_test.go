package lang

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

// wednesday is 15 May 2024.
var wednesday = time.Date(2024, 5, 15, 10, 0, 0, 0, time.FixedZone("KST", 9*60*60))

func showPeriods(s string) string {
	day := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format("060102")
	}
	var shown []string
	for _, p := range Periods(s, wednesday) {
		if p.Invalid {
			shown = append(shown, "invalid")
		} else {
			shown = append(shown, day(p.From)+"-"+day(p.To))
		}
	}
	return strings.Join(shown, " ")
}

// periodCases map the dates, as yymmdd with the end exclusive, to texts that mean them.
var periodCases = map[string]string{
	"240514-240515": "어제는|전일 매출|yesterday's sales|1 day ago|하루 전|last Tuesday|이번 주 화요일",
	"240506-240513": "지난주에|지난 주 매출|전주 매출|가나상사지난주매출|from last week|the week of May 8|5월 둘째 주|5월 2주차|2024-W19|a week ago",
	"240507-240508": "지난주 화요일|Tuesday last week|last week's Tuesday|Tuesday, May 7|7th of May|2024. 5. 7.|5/7/2024|24.05.07|2024년5월7일|May seventh|on 20240507",
	"240511-240513": "지난 주말|last weekend",
	"240401-240501": "전월|4월달|4월 한 달간|in april|April 2024|2024 Apr|2024/4|4-2024|2024.04|last April|Apr '24|the previous month",
	"230301-230401": "작년 3월|23년 3월|March last year|March of 2023|2023, March|the month of March 2023",
	"230701-231001": "3분기|3/4분기|3사분기|Q3|2023Q3|3Q23|2023-Q3|Q3-2023|the 3rd quarter of last year|third quarter 2023|작년 3분기",
	"230701-240101": "하반기|H2|2023 H2|2023-H2|the second half of 2023|last half of last year",
	"220101-230101": "재작년|2022년도|in 2022|year 2022|2 years ago|the year before last|sales, 2022|CY2022",
	"240509-240516": "최근 일주일|지난 7일간|past week|in the last seven days|일주일 동안",
	"240216-240516": "최근 석 달|지난 3개월|최근3개월간|over the past three months",
	"240101-240516": "year to date|YTD|연초부터 지금까지|from January to now",
	"240302-240307": "3월 2일~6일|3월2일부터3월6일까지|March 2-6, 2024|2-6 March|between March 2 and March 6|3/2~3/6|2024.3.2~3.6|2024-03-02 to 2024-03-06|3월 2일부터 5일간",
	"231101-240301": "from November to February|11월부터 2월까지|Nov-Feb|작년 11월에서 올해 2월 사이|after October and before March",
	"210101-211001": "Q1 to Q3 2021|2021년 1월부터 9월까지|the first 9 months of 2021",
	"210101-230101": "2021-2022|between 2021 and 2022|2021년~2022년|from 2021 to 2022",
	"240301-240316": "the first half of March",
	"240325-240401": "the last week of March|the last 7 days of March|3월 마지막 주",
	"240229-240301": "February 29|2월 말일|the last day of February",
	"240301-":       "since March|3월부터|3월 이후|after February|from March onwards|3월 초부터",
	"-240301":       "before March|3월 이전|until the end of February|2월까지",

	"220301-220401 220401-220501": "March and April 2022|2022년 3월과 4월",
	"240501-240601 230601-230701": "in May or June",
	"240501-240601 240401-240501": "compare this month to last month",

	"invalid": "February 30|2월 30일|2023-02-29|13월|최근에|recently|early March|3월 말|last few days|yesterday at 3pm|last summer|" +
		"two days before March 5|March 6 to March 2|FY2023|every Monday|Monday, May 7|한 달 반 전|last 5 business days|작년 같은 기간",
	"": "INV-2019|1000000|2000 won|$2015|Gate 2|may I|this may take long|010-2012-1002|5건|3일 걸려요|이번 주소|지난 주문은|전주에 있는 곳|전주시|" +
		"room 2016|at least 2020|between 5 and 10|1/2 price|the most recent one|가장 최근|April Jones|the second one|v1.2.3|10.0.0.1|내 일",
}

func TestPeriods(t *testing.T) {
	for want, texts := range periodCases {
		for s := range strings.SplitSeq(texts, "|") {
			if got := showPeriods(s); got != want {
				t.Errorf("Periods(%q) = %q, want %q", s, got, want)
			}
		}
	}
}

func TestPeriodSpanAndLength(t *testing.T) {
	for s, want := range map[string]string{
		"지난주에 몇 건": "지난주/week", "in the last 7 days": "last 7 days/week", "last 30 days": "last 30 days/30d",
		"최근 한 달": "최근 한 달/month", "sales since March": "since March/", "past 24 hours": "past 24 hours/24h",
	} {
		found := Periods(s, wednesday)
		if len(found) != 1 || s[found[0].Start:found[0].End]+"/"+found[0].Length != want {
			t.Errorf("Periods(%q) = %+v, want %s", s, found, want)
		}
	}
}

func TestDaysFollowDaylightSaving(t *testing.T) {
	for _, c := range []struct {
		zone, day string
		hours     float64
	}{
		{"America/New_York", "2024-03-10", 23},
		{"America/New_York", "2023-11-05", 25},
		{"America/Sao_Paulo", "2018-11-04", 23}, // midnight is skipped
		{"America/Havana", "2023-11-05", 25},    // midnight comes twice
	} {
		zone, err := time.LoadLocation(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		p := Periods(c.day, wednesday.In(zone))[0]
		if p.From.Format(time.DateOnly) != c.day || p.To.Sub(p.From).Hours() != c.hours || p.Length != "day" {
			t.Errorf("%s in %s = %+v, want %v hours", c.day, c.zone, p, c.hours)
		}
	}
}

func FuzzPeriods(f *testing.F) {
	for _, texts := range periodCases {
		for s := range strings.SplitSeq(texts, "|") {
			f.Add(s)
		}
	}
	f.Fuzz(func(t *testing.T, s string) {
		end := 0
		for _, p := range Periods(s, wednesday) {
			if p.Start < end || p.End <= p.Start || p.End > len(s) {
				t.Fatalf("span out of order: %+v", p)
			}
			if p.Invalid != (p.From.IsZero() && p.To.IsZero()) || !p.To.IsZero() && !p.From.Before(p.To) {
				t.Fatalf("not a period: %+v", p)
			}
			end = p.End
		}
	})
}
