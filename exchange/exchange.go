// Package exchange brings courses and questions in from files, and writes them out for other systems. It tells what
// a file is, and ties the formats in its sub-packages to authoring, which checks and stores everything.
// It knows neither HTTP nor the command line, and fetches nothing.
package exchange

import (
	"context"
	"io"
	"runtime"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/exchange/course"
)

// importsAtOnce bounds a server's memory. Further imports wait their turn.
const importsAtOnce = 2

// Service imports and exports.
type Service struct {
	drafts  *authoring.Service
	siteURL string
	turns   chan struct{}
}

// New makes the service. Links that leave an export lead to siteURL.
func New(drafts *authoring.Service, siteURL string) *Service {
	return &Service{drafts: drafts, siteURL: siteURL, turns: make(chan struct{}, importsAtOnce)}
}

func (s *Service) takeTurn(ctx context.Context) (release func(), err error) {
	select {
	case s.turns <- struct{}{}:
		return func() { <-s.turns }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// library is an import as a format's reader sees it.
type library struct {
	ctx     context.Context
	pending *authoring.Import
}

func (l library) Store(name string, body io.Reader) (course.Media, error) {
	file, err := l.pending.StoreMedia(l.ctx, name, body)
	if err != nil {
		return course.Media{}, err
	}
	if file.Kind == "image" && file.Size > media.MaxPictureBytes/4 {
		runtime.GC() // a picture is checked in memory, and the copies of several large ones would add up
	}
	return describe(file), nil
}

func (l library) Embed(link string) (course.Media, error) {
	file, err := l.pending.Embed(link)
	return describe(file), err
}

func describe(file media.File) course.Media {
	return course.Media{
		ID: file.ID, Kind: file.Kind, Name: file.Name, ContentType: file.ContentType,
		Size: file.Size, Width: file.Width, Height: file.Height, URL: file.URL,
	}
}
