package authoring

import (
	"bufio"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/lectern/lectern/blocks"
)

// lessonSpool keeps checked lessons in a temporary file until their transaction, so that memory does not grow with
// the course. The zero lessonSpool is empty.
type lessonSpool struct {
	file    *os.File
	encoder *gob.Encoder
	decoder *gob.Decoder
}

type spooledLesson struct {
	Slug, Title, Markdown string
	BlockIDs              []string
	QuizJSON              []byte // gob would read a false answer back as none
	Pictures              []WantedPicture
	Notes                 []blocks.Note
}

func (s *lessonSpool) put(slug string, first firstRevision) (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "lectern-import-*"); err != nil {
			return err
		}
		s.encoder = gob.NewEncoder(s.file)
	}
	revision := first.revision
	lesson := spooledLesson{Slug: slug, Title: revision.Title, Markdown: revision.Markdown(), Pictures: revision.Pictures, Notes: first.notes}
	for index := range revision.Blocks {
		lesson.BlockIDs = append(lesson.BlockIDs, revision.Blocks[index].ID)
	}
	if lesson.QuizJSON, err = json.Marshal(revision.Quiz); err != nil {
		return err
	}
	return s.encoder.Encode(lesson)
}

func (s *lessonSpool) rewind() error {
	if s.file == nil {
		return nil
	}
	_, err := s.file.Seek(0, io.SeekStart)
	s.decoder = gob.NewDecoder(bufio.NewReader(s.file))
	return err
}

// next gives a lesson back without its summary.
func (s *lessonSpool) next(converter *converter) (slug string, first firstRevision, err error) {
	var lesson spooledLesson
	if err := s.decoder.Decode(&lesson); err != nil {
		return "", first, err
	}
	converted, err := converter.markdown(lesson.Markdown, "")
	if err != nil {
		return "", first, err
	}
	if len(converted.Blocks) != len(lesson.BlockIDs) {
		return "", first, fmt.Errorf("the lesson %s did not survive its own Markdown", lesson.Slug)
	}
	for index, id := range lesson.BlockIDs {
		converted.Blocks[index].ID = id
	}
	revision := &Revision{Number: 1, Content: Content{Title: lesson.Title, Blocks: converted.Blocks, Pictures: lesson.Pictures}}
	return lesson.Slug, firstRevision{revision: revision, notes: lesson.Notes}, json.Unmarshal(lesson.QuizJSON, &revision.Quiz)
}

func (s *lessonSpool) close() error {
	if s.file == nil {
		return nil
	}
	return errors.Join(s.file.Close(), os.Remove(s.file.Name()))
}
