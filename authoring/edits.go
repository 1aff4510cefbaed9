package authoring

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

const (
	maxEdits = 200
	// hintsGiven bounds the searching that wrong edits cause.
	hintsGiven = 5
)

// Edit replaces text that occurs exactly once in a lesson's Markdown or, with All, wherever it occurs.
type Edit struct {
	Find    string `json:"find"`
	Replace string `json:"replace"`
	All     bool   `json:"all,omitempty"`
}

// editMatch is one stretch of the base's Markdown and what takes its place.
type editMatch struct {
	start, end int
	with       string
	edit       int
}

// matchEdits finds every edit in the base, never in another edit's result, and returns the matches in order.
func (i *inspection) matchEdits(base *Revision, edits []Edit) []editMatch {
	if len(edits) > maxEdits {
		i.Add("edits", "There are %d edits. Send at most %d in one call.", len(edits), maxEdits)
		return nil
	}
	var matches []editMatch
	for number, edit := range edits {
		markdown, path := base.Markdown(), fmt.Sprintf("edits[%d].find", number)
		find := strings.ReplaceAll(edit.Find, "\r\n", "\n")
		count := strings.Count(markdown, find)
		if at := strings.Index(markdown, find); count == 1 && find != "" && !edit.All && strings.Contains(markdown[at+1:], find) {
			count++ // the two overlap
		}
		hint := func(give func(*Revision, string) string) string {
			if len(i.Problems) >= hintsGiven {
				return ""
			}
			return give(base, find)
		}
		switch {
		case find == "":
			i.Add(path, "This is empty. Give the text to replace.")
		case count == 0:
			i.Add(path, "This text is not in the Markdown of revision %d.%s", base.Number, hint(missHint))
		case count > 1 && !edit.All:
			i.Add(path, "This text occurs %d times. Set all to true, or add neighbouring words to pick one.%s", count, hint(firstPlaces))
		case len(matches)+count > len(markdown):
			i.Add(path, "This overlaps another edit. Join the two into one.")
		default:
			for at := range occurrences(markdown, find) {
				matches = append(matches, editMatch{start: at, end: at + len(find), with: edit.Replace, edit: number})
			}
		}
	}
	slices.SortFunc(matches, func(a, b editMatch) int { return cmp.Compare(a.start, b.start) })
	for k := 1; k < len(matches); k++ {
		if matches[k].start < matches[k-1].end {
			i.Add(fmt.Sprintf("edits[%d].find", matches[k].edit), "This overlaps edits[%d]. Join the two into one.", matches[k-1].edit)
			break
		}
	}
	return matches
}

// applyEdits converts only the stretch from the first block that an edit touches to the last.
func applyEdits(convert *converter, base *Revision, ours Content, matches []editMatch) (Content, []blocks.Note, error) {
	markdown := base.Markdown()
	first, _ := touchedBlocks(base, matches[0])
	_, last := touchedBlocks(base, matches[len(matches)-1])
	at := base.Offset(first)
	// Blank lines stand in for the blocks before, so that notes count lines as the lesson does.
	var edited strings.Builder
	edited.WriteString(strings.Repeat("\n", strings.Count(markdown[:at], "\n")))
	for _, match := range matches {
		edited.WriteString(markdown[at:match.start])
		edited.WriteString(match.with)
		at = match.end
		if edited.Len() > 2*blocks.MaxMarkdownBytes {
			return Content{}, nil, fault.New(fault.TooLarge, "These edits would make the lesson longer than %d KB.", blocks.MaxMarkdownBytes>>10)
		}
	}
	edited.WriteString(markdown[at:base.Offset(last+1)])
	converted, err := convert.markdown(edited.String(), "")
	if err != nil {
		return Content{}, nil, err
	}
	if err := keepUntouched(base, matches, converted.Blocks); err != nil {
		return Content{}, nil, err
	}
	replaced := base.Blocks[first : last+1]
	stretch := blocks.MatchIDs(replaced, converted.Blocks)
	// However much an edit changed one block, it is still that block, and its comments should follow it.
	if len(replaced) == 1 && len(stretch) == 1 {
		stretch[0].ID = replaced[0].ID
	}
	ours.Blocks = slices.Concat(base.Blocks[:first], stretch, base.Blocks[last+1:])
	ours.Pictures = wantedPictures(converted.Pictures, stretch)
	return ours, converted.Notes, nil
}

// touchedBlocks includes the next block when the match takes the blank line before it, which can join the two.
func touchedBlocks(base *Revision, match editMatch) (first, last int) {
	blockAt := func(offset int) int {
		return sort.Search(len(base.Blocks), func(i int) bool { return base.Offset(i) > offset }) - 1
	}
	return max(0, blockAt(match.start)), max(0, blockAt(match.end))
}

// keepUntouched gives the blocks between the matches their ids again in result. It refuses edits that reshape one of
// them, as an unclosed fence would.
func keepUntouched(base *Revision, matches []editMatch, result blocks.Document) error {
	remaining, topLevel := slices.Collect(result.All()), map[*blocks.Block]bool{}
	for i := range result {
		topLevel[&result[i]] = true
	}
	for k, match := range matches {
		_, changed := touchedBlocks(base, editMatch{start: match.start, end: match.end - 1})
		_, mayJoin := touchedBlocks(base, match)
		end := mayJoin + 1
		if k+1 < len(matches) {
			end, _ = touchedBlocks(base, matches[k+1])
		}
		for index := changed + 1; index < end; index++ {
			kept := slices.IndexFunc(remaining, base.Blocks[index].Equal)
			if kept < 0 && index == mayJoin {
				continue
			} else if kept < 0 {
				return fault.New(fault.Invalid, "edits[%d] would also change text that no edit touches: %q. Close any fence or tag that it opens.",
					match.edit, excerpt(oneLine(base.Blocks[index].Plain()), 60))
			}
			if topLevel[remaining[kept]] {
				remaining[kept].ID = base.Blocks[index].ID
			}
			remaining = remaining[kept+1:]
		}
	}
	return nil
}
