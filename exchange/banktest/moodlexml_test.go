package banktest

import (
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/moodlexml"
)

// trueInXML is a bank of one true statement, with a sound that it may show and further elements.
func trueInXML(statement, more string) string {
	return `<quiz><question type="truefalse"><questiontext format="html"><text><![CDATA[` + statement + `]]></text>` +
		`<file name="a b.mp3" path="/">AAAA</file></questiontext><answer fraction="100"><text>true</text></answer>` + more + `</question></quiz>`
}

func TestMoodlesMediaIsKeptAndItsLossesAreReported(t *testing.T) {
	for _, c := range []struct{ statement, more, prompt, report string }{
		{`<audio title="Bell"><source src="@@PLUGINFILE@@/a%20b.mp3">a b.mp3</audio>`, "", "::media[Bell]{id=m1}", ""},
		{`<img src="@@PLUGINFILE@@/a b.mp3"><img src="@@PLUGINFILE@@/a%20b.mp3?1">`, "", "::media[]{id=m1}\n\n::media[]{id=m1}", ""},
		{`<video title="Film"><source src="https://youtu.be/abcdefghijk"></video>`, "", "::media[Film]{id=m1}", ""},
		{`<img alt="Dot" src="data:image/png;base64,AAAA">`, "", "::media[Dot]{id=m1}", ""},
		{`<iframe title="Map" src="https://example.com/map"></iframe>`, "", "[Map](https://example.com/map)", "became links"},
		{`<audio title="Bell" src="@@PLUGINFILE@@/gone.mp3"></audio>`, "", "Bell", "gone.mp3: This file is not in the bank"},
		{`So<script>x</script>`, "", "So", "was altered"},
		{"So", "<hint><text>Think.</text></hint>", "So", "Hints"},
		{"So", "<correctfeedback><text>Your answer is correct.</text></correctfeedback><hint><text/></hint>", "So", ""},
		{"So", "<defaultgrade>0.5000000</defaultgrade>", "So", "It was worth 0.5."},
		{"So", `<answer fraction="half"><text>false</text></answer>`, "", "not a number"},
	} {
		questions, report := valid(t, moodlexml.Read, trueInXML(c.statement, c.more))
		prompt := ""
		if len(questions) > 0 {
			prompt = questions[0].Prompt
		}
		if text := report.String(); prompt != c.prompt || !strings.Contains(text, c.report) || c.report == "" && text != "" {
			t.Errorf("%s%s gave %q and\n%s", c.statement, c.more, prompt, text)
		}
	}
}
