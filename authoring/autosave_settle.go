package authoring

import (
	"cmp"
	"slices"

	"github.com/lectern/lectern/authoring/internal/byid"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// Choice is how a person settles a dispute.
type Choice string

// The choices. Only a block can be kept in both versions.
const (
	KeepOurs   Choice = "ours"
	KeepTheirs Choice = "theirs"
	KeepBoth   Choice = "both"
)

// Dispute is a conflict for a person to settle. Each version holds only the part concerned, and is empty if it was deleted.
type Dispute struct {
	Key                string // changes when their version does, so that no choice settles what the person has not seen
	Subject            string // title, block, question, pass_percent or order
	Base, Ours, Theirs Content
}

// settlement is a merge with a person's choices applied.
type settlement struct {
	Content
	typed    Content
	disputes []Dispute
	choices  map[string]Choice
}

func settle(base Content, ours typedContent, theirs Content, choices map[string]Choice) settlement {
	merged, conflicts := Merge(base, ours.Content, theirs)
	s := settlement{Content: merged, typed: ours.Content, choices: choices}
	if conflicts.Any() {
		// Their side of each conflict, with all else merged.
		yielded, _ := Merge(base, theirs, ours.Content)
		// Backwards, so that a block that comes back after its neighbour cannot part that neighbour's two versions.
		for _, conflict := range slices.Backward(conflicts.Blocks) {
			s.settleBlock(conflict, yielded.Blocks)
		}
		titles := Dispute{Subject: "title", Ours: Content{Title: ours.Title}, Theirs: Content{Title: theirs.Title}}
		if conflicts.Title && s.choose(titles, theirs.Title) == KeepTheirs {
			s.Title = theirs.Title
		}
		slices.Reverse(s.disputes)
		for _, conflict := range conflicts.Questions {
			s.settleQuiz(conflict, yielded.Quiz)
		}
	}
	for _, draft := range ours.unfinished {
		was, now := findQuestion(base.Quiz, draft.ID), findQuestion(theirs.Quiz, draft.ID)
		if !was.Equal(now) && s.choose(questionDispute(&draft, now), draft.ID, now) == KeepOurs {
			s.typed.Quiz = withQuestion(s.typed.Quiz, draft.ID, s.Quiz) // no difference, so the editor keeps its draft
		}
	}
	return s
}

// choose gives the person's choice, and records the dispute when they have made none.
func (s *settlement) choose(dispute Dispute, theirs ...any) Choice {
	dispute.Key = digest(append(theirs, dispute.Subject)...)
	choice := s.choices[dispute.Key]
	if choice != KeepOurs && choice != KeepTheirs && (choice != KeepBoth || dispute.Subject != "block") {
		s.disputes = append(s.disputes, dispute)
		return ""
	}
	return choice
}

func (s *settlement) settleBlock(conflict blocks.Conflict, yielded blocks.Document) {
	theirID := cmp.Or(conflict.Theirs, conflict.Ours).ID
	dispute := Dispute{Subject: "block"}
	dispute.Ours.Blocks, dispute.Theirs.Blocks = byid.Blocks.Only(s.Blocks, conflict.ID), byid.Blocks.Only(yielded, theirID)
	if conflict.Base != nil {
		dispute.Base.Blocks = blocks.Document{*conflict.Base}
	}
	switch choice := s.choose(dispute, conflict.ID, conflict.Theirs); {
	case choice == KeepTheirs, choice == KeepBoth && conflict.Ours == nil:
		s.Blocks = byid.Blocks.Take(yielded, theirID, s.Blocks, conflict.ID)
	case choice == KeepBoth && len(dispute.Theirs.Blocks) > 0:
		second := dispute.Theirs.Blocks[0]
		second.ID = blocks.NewID()
		s.Blocks = slices.Insert(s.Blocks, byid.Blocks.Index(s.Blocks, conflict.ID)+1, second)
	}
}

func (s *settlement) settleQuiz(conflict quiz.Conflict, yielded *quiz.Quiz) {
	dispute := Dispute{Subject: conflict.Setting, Ours: Content{Quiz: s.Quiz}, Theirs: Content{Quiz: yielded}}
	switch conflict.Setting {
	case "":
		if s.choose(questionDispute(conflict.Ours, conflict.Theirs), conflict.ID, conflict.Theirs) == KeepTheirs {
			s.Quiz = withQuestion(s.Quiz, conflict.ID, yielded)
		}
	case "pass_percent":
		if s.choose(dispute, passPercent(yielded)) == KeepTheirs && s.Quiz != nil {
			s.Quiz.PassPercent = passPercent(yielded)
		}
	default:
		if s.choose(dispute) == KeepTheirs {
			slices.SortStableFunc(questionsOf(s.Quiz), func(a, b quiz.Question) int { return questionIndex(yielded, a.ID) - questionIndex(yielded, b.ID) })
		}
	}
}

func questionDispute(ours, theirs *quiz.Question) Dispute {
	alone := func(question *quiz.Question) Content {
		if question == nil {
			return Content{}
		}
		return Content{Quiz: &quiz.Quiz{Questions: []quiz.Question{*question}}}
	}
	return Dispute{Subject: "question", Ours: alone(ours), Theirs: alone(theirs)}
}

// withQuestion gives q with the question of that id as it is in source, which may lack it.
func withQuestion(q *quiz.Quiz, id string, source *quiz.Quiz) *quiz.Quiz {
	questions := byid.Questions.Take(questionsOf(source), id, questionsOf(q), id)
	if len(questions) == 0 {
		return nil
	}
	return &quiz.Quiz{PassPercent: passPercent(cmp.Or(q, source)), Questions: questions}
}
