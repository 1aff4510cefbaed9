package course

import (
	"bytes"
	"encoding/base64"
	"io"
	"path"
	"strings"

	"github.com/lectern/lectern/internal/fault"
)

// Library checks and keeps the media of an import. An error that is a *fault.Error refuses one piece of media.
type Library interface {
	Store(name string, body io.Reader) (Media, error)
	Embed(link string) (Media, error)
}

type storedFile struct {
	media Media
	err   error
}

// StoreFile keeps a file of Files as media with a name, once however often it is asked.
func (in *Input) StoreFile(file, name string) (Media, error) {
	result, known := in.stored[file]
	if known {
		return result.media, result.err
	}
	body, err := in.open(file)
	if result.err = err; err == nil {
		result.media, result.err = in.Store(name, body)
		_ = body.Close()
	} else if fault.As(err) == nil {
		in.failed = err
	}
	if in.stored == nil {
		in.stored = map[string]storedFile{}
	}
	in.stored[file] = result
	return result.media, result.err
}

// StoreInline keeps a picture that is written into its own address, which starts like "data:image/png;base64,".
func (in *Input) StoreInline(address string) (Media, error) {
	header, encoded, _ := strings.Cut(address, ";base64,")
	return in.StoreBase64("picture."+path.Base(strings.TrimSuffix(header, "+xml")), Unescaped(encoded))
}

// StoreBase64 keeps a file that is written as text, which may have spaces and lack its padding.
func (in *Input) StoreBase64(name, encoded string) (Media, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(encoded), ""), "="))
	if err != nil {
		return Media{}, Errorf(name, 0, "This file is damaged.")
	}
	return in.Store(name, bytes.NewReader(data))
}

// Unusable reports why media could not be stored.
func (in *Input) Unusable(at Place, reason error) {
	in.Report.Dropped(at, "Some pictures or files are missing or could not be used.", reason.Error())
}

// Store keeps a stream as media.
func (in *Input) Store(name string, body io.Reader) (Media, error) {
	if in.failed != nil {
		return Media{}, in.failed
	}
	return in.remember(in.Library.Store(name, body))
}

// Embed makes media of a YouTube or Vimeo link. Nothing is fetched.
func (in *Input) Embed(link string) (Media, error) { return in.remember(in.Library.Embed(link)) }

func (in *Input) remember(media Media, err error) (Media, error) {
	switch {
	case err == nil && in.kinds == nil:
		in.kinds = map[string]string{media.ID: media.Kind}
	case err == nil:
		in.kinds[media.ID] = media.Kind
	case fault.As(err) == nil:
		in.failed = err
	}
	return media, err
}

// MediaKind gives the kind of media that was stored, for blocks.Options.Media and quiz.Options.Media.
func (in *Input) MediaKind(id string) (kind string, ok bool) {
	kind, ok = in.kinds[id]
	return kind, ok
}

// Err is a failure to store media that was not the file's fault. The import checks it, so a reader need not.
func (in *Input) Err() error { return in.failed }
