package cartridge

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

type bank struct {
	title, file string
	items       []qti.Item
}

// pool is the question banks that are in no module.
type pool struct {
	banks []bank
	byID  map[string][]qti.Item // a bank's items, or one of them
	asked map[string]bool       // the ids of items that some quiz has
	drawn int                   // bytes of text that were copied into quizzes
}

// maxDrawnBytes keeps a small package, whose many quizzes all draw from one bank, from making a vast course.
const maxDrawnBytes = 16 << 20

func (r *reader) readBanks() (*pool, error) {
	p := &pool{byID: map[string][]qti.Item{}, asked: map[string]bool{}}
	read := map[string]bool{}
	for _, res := range r.resources {
		key := strings.ToLower(res.file)
		if res.kind != bankKind || res.placed || read[key] {
			continue
		}
		if read[key] = true; !r.IsFile(res.file) {
			r.Report.Dropped(course.Place{File: manifestFile, Line: res.line}, missingItems, res.file)
			continue
		}
		assessment, title, err := r.readAssessment(res.file, path.Dir(res.file))
		if err != nil {
			return nil, err
		}
		for i, item := range assessment.Items {
			p.byID[item.ID] = assessment.Items[i : i+1]
		}
		p.byID[res.id], p.byID[assessment.ID] = assessment.Items, assessment.Items
		p.banks = append(p.banks, bank{cmp.Or(title, "Question bank"), res.file, assessment.Items})
	}
	return p, nil
}

// itemsOf lists a quiz's own items, and then those of the banks that it draws from, as far as one quiz has room.
func (p *pool) itemsOf(assessment *qti.Assessment, report *course.Report) []qti.Item {
	items, drawn := assessment.Items, map[string]bool{}
	for _, item := range items {
		p.asked[item.Origin] = item.Origin != ""
	}
	for _, draw := range assessment.Draws {
		switch offered, known := p.byID[draw.ID]; {
		case drawn[draw.ID]:
		case !known:
			report.Dropped(draw.Place, "Questions from banks that are not in the package were left out.", "")
		case len(items)+len(offered) > quiz.MaxQuestions || p.drawn > maxDrawnBytes:
			report.Changed(draw.Place, "Quizzes no longer draw from large banks, which became lessons of their own.", "")
		default:
			items = append(items, offered...)
			for _, item := range offered {
				p.asked[item.ID], p.drawn = item.ID != "", p.drawn+textSize(item)
			}
			if len(offered) > 1 {
				report.Changed(draw.Place, "Where a quiz picked questions at random, it now asks all of them.", "")
			}
		}
		drawn[draw.ID] = true
	}
	return items
}

// placeBanks makes lessons of the questions that no quiz has.
func (r *reader) placeBanks(p *pool) {
	next := &cursor{title: "Question banks"}
	for _, b := range p.banks {
		at := course.Place{File: b.file}
		unasked := slices.DeleteFunc(slices.Clone(b.items), func(item qti.Item) bool { return p.asked[item.ID] })
		if len(unasked) < len(b.items) {
			r.Report.Changed(at, "Questions that are both in a bank and in a quiz were kept in the quiz only.", b.title)
		}
		if len(unasked) > 0 {
			r.Report.Changed(at, "Question banks became lessons with a quiz, which learners see once you publish them.", b.title)
			l := &lesson{title: b.title, at: at}
			r.add(l, next)
			next.section.lessons = append(next.section.lessons, r.fill(l, nil, unasked)...)
		}
	}
}
