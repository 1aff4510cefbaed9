package authoring

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// A write may shorten a lesson by this many characters unasked: by the first always, by the second if it keeps half.
const (
	smallRemoval = 300
	largeRemoval = 2000
)

// guardBlocks refuses a write that looks as though it loses content by accident. whole says that it replaces everything.
func guardBlocks(base *Revision, next blocks.Document, whole bool) error {
	var reasons []string
	kept := map[string]int{}
	for block := range next.All() {
		kept[block.MediaID]++
	}
	for block := range base.Blocks.All() {
		if kept[block.MediaID]--; block.Type == blocks.Media && kept[block.MediaID] < 0 {
			reasons = append(reasons, "the "+block.Kind+" that a person placed; keep its line: "+excerpt(oneLine(blocks.ToMarkdown(blocks.Document{*block})), 300))
		}
	}
	if heading, ok := partSentBack(base, next); whole && ok {
		reasons = append(reasons, fmt.Sprintf("everything outside the part %q, since markdown replaces the whole lesson", excerpt(heading, 60)))
	}
	if shortened, before := shortening(base, next); shortened > largeRemoval || (shortened > smallRemoval && shortened*2 > before) {
		reasons = append(reasons, fmt.Sprintf("%d of the lesson's %d characters", shortened, before))
	}
	if len(reasons) == 0 {
		return nil
	}
	for _, change := range blocks.Diff(base.Blocks, next) {
		if change.Op == blocks.Removed && change.Before.Type != blocks.Media && len(reasons) <= maxListed {
			reasons = append(reasons, fmt.Sprintf("%s: %s", change.Before.Type, excerpt(oneLine(change.Before.Plain()), 50)))
		}
	}
	return fault.New(fault.WouldRemove, "Nothing was changed, because this would remove:%s\n"+
		"To change part of a lesson, use edits. If the removal is meant, send it again with allow_removal: true.", bullets(reasons))
}

// shortening measures in characters of Markdown, writing out only the blocks that differ.
func shortening(base *Revision, next blocks.Document) (shortened, before int) {
	top, bottom := base.Blocks.SharedEnds(next)
	length := func(stretch blocks.Document) int {
		if len(stretch) == 0 {
			return 0
		}
		return utf8.RuneCountInString(blocks.ToMarkdown(stretch)) + len("\n")
	}
	return length(base.Blocks[top:len(base.Blocks)-bottom]) - length(next[top:len(next)-bottom]), utf8.RuneCountInString(base.Markdown())
}

// partSentBack recognises what a read of one heading returned: as it was, or reworked while much else would go.
func partSentBack(base *Revision, next blocks.Document) (heading string, ok bool) {
	if len(next) == 0 {
		return "", false
	}
	headings := base.Blocks.Headings()
	for _, candidate := range headings {
		if part := partUnder(base.Blocks, candidate); len(next) < len(base.Blocks) && next.Equal(base.Blocks[part.Start:part.End]) {
			return candidate.Text, true
		}
	}
	for _, candidate := range headings {
		if base.Blocks[candidate.Index].ID != next[0].ID {
			continue
		}
		part := partUnder(base.Blocks, candidate)
		outside := map[string]bool{}
		for _, block := range slices.Concat(base.Blocks[:part.Start], base.Blocks[part.End:]) {
			outside[block.ID] = true
		}
		if len(outside) == 0 || slices.ContainsFunc(next, func(block blocks.Block) bool { return outside[block.ID] }) {
			return "", false
		}
		shortened, _ := shortening(base, next)
		return candidate.Text, shortened > smallRemoval
	}
	return "", false
}

// guardQuestions refuses a quiz that drops questions or their media.
func guardQuestions(base, next *quiz.Quiz) error {
	var dropped []string
	for _, question := range questionsOf(base) {
		if questionIndex(next, question.ID) < 0 {
			dropped = append(dropped, fmt.Sprintf("question %s: %s", question.ID, excerpt(oneLine(question.Prompt), 60)))
		}
	}
	if base != nil && next != nil {
		kept := next.MediaIDs()
		for _, id := range base.MediaIDs() {
			if !slices.Contains(kept, id) {
				dropped = append(dropped, "the media "+id+" that a person placed in a question; keep its ::media line")
			}
		}
	}
	if len(dropped) == 0 {
		return nil
	}
	return fault.New(fault.WouldRemove, "Nothing was changed, because this would remove:%s\n"+
		`To add or update questions and keep the rest, use mode "merge". If the removal is meant, send it again with allow_removal: true.`, bullets(dropped))
}
