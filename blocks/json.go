package blocks

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
)

var markNames = [...]string{"bold", "italic", "strike", "code", "kbd", "sub", "sup"}

const allMarks Marks = 1<<len(markNames) - 1

// MarshalJSON writes the marks as a list of names.
func (m Marks) MarshalJSON() ([]byte, error) { return m.appendJSON(nil), nil }

// UnmarshalJSON reads a list of names. An unknown one is an error.
func (m *Marks) UnmarshalJSON(data []byte) error {
	var names []string
	if err := json.Unmarshal(data, &names); err != nil {
		return fmt.Errorf("marks are a list of names: %w", err)
	}
	*m = 0
	for _, name := range names {
		bit := slices.Index(markNames[:], name)
		if bit < 0 {
			return fmt.Errorf("there is no mark named %q", excerpt(name))
		}
		*m |= 1 << bit
	}
	return nil
}

func (m Marks) appendJSON(dst []byte) []byte {
	dst = append(dst, '[')
	for bit, name := range markNames {
		if m&(1<<bit) != 0 {
			dst = append(append(append(dst, '"'), name...), '"', ',')
		}
	}
	return closeJSON(dst, ']')
}

// AppendJSON appends the document as a JSON array, which encoding/json reads back. It is several times faster
// than json.Marshal. It writes [] for what is empty, and does not escape "<", so it is not for use inside a page.
func (d Document) AppendJSON(dst []byte) []byte {
	dst = append(dst, '[')
	for i := range d {
		dst = append(d[i].AppendJSON(dst), ',')
	}
	return closeJSON(dst, ']')
}

// AppendJSON appends the block as a JSON object, in the manner of Document.AppendJSON.
func (b *Block) AppendJSON(dst []byte) []byte {
	dst = appendJSONField(append(dst, '{'), `"id":`, b.ID)
	dst = append(appendJSONString(append(dst, `"type":`...), string(b.Type)), ',')
	if b.Level != 0 {
		dst = append(strconv.AppendInt(append(dst, `"level":`...), int64(b.Level), 10), ',')
	}
	if b.Ordered {
		dst = append(dst, `"ordered":true,`...)
	}
	if b.Start != 0 {
		dst = append(strconv.AppendInt(append(dst, `"start":`...), int64(b.Start), 10), ',')
	}
	if b.Loose {
		dst = append(dst, `"loose":true,`...)
	}
	dst = appendJSONField(dst, `"task":`, b.Task)
	dst = appendJSONField(dst, `"kind":`, b.Kind)
	dst = appendJSONField(dst, `"info":`, b.Info)
	dst = appendJSONField(dst, `"source":`, b.Source)
	dst = appendJSONField(dst, `"label":`, b.Label)
	dst = appendJSONField(dst, `"media":`, b.MediaID)
	dst = appendJSONField(dst, `"alt":`, b.Alt)
	dst = appendJSONField(dst, `"caption":`, b.Caption)
	dst = b.appendTableJSON(dst)
	if len(b.Text) > 0 {
		dst = append(b.Text.appendJSON(append(dst, `"text":`...)), ',')
	}
	if len(b.Blocks) > 0 {
		dst = Document(b.Blocks).AppendJSON(append(dst, `"blocks":`...))
	}
	return closeJSON(dst, '}')
}

func (b *Block) appendTableJSON(dst []byte) []byte {
	if len(b.Align) > 0 {
		dst = append(dst, `"align":[`...)
		for _, align := range b.Align {
			dst = append(appendJSONString(dst, align), ',')
		}
		dst = append(closeJSON(dst, ']'), ',')
	}
	if len(b.Rows) > 0 {
		dst = append(dst, `"rows":[`...)
		for _, row := range b.Rows {
			dst = append(dst, '[')
			for _, cell := range row {
				dst = append(cell.appendJSON(dst), ',')
			}
			dst = append(closeJSON(dst, ']'), ',')
		}
		dst = append(closeJSON(dst, ']'), ',')
	}
	return dst
}

func (t Text) appendJSON(dst []byte) []byte {
	dst = append(dst, '[')
	for i := range t {
		run := &t[i]
		dst = appendJSONField(append(dst, '{'), `"type":`, string(run.Type))
		dst = appendJSONField(dst, `"text":`, run.Text)
		if run.Marks != 0 {
			dst = append(run.Marks.appendJSON(append(dst, `"marks":`...)), ',')
		}
		if run.Link != nil {
			dst = append(appendJSONString(append(dst, `"link":{"href":`...), run.Link.Href), ',')
			dst = closeJSON(appendJSONField(dst, `"title":`, run.Link.Title), '}')
		}
		dst = append(closeJSON(dst, '}'), ',')
	}
	return closeJSON(dst, ']')
}

// closeJSON ends a list or an object, in place of any comma after its last member.
func closeJSON(dst []byte, closer byte) []byte {
	if dst[len(dst)-1] == ',' {
		dst = dst[:len(dst)-1]
	}
	return append(dst, closer)
}

func appendJSONField(dst []byte, key, value string) []byte {
	if value == "" {
		return dst
	}
	return appendJSONMember(dst, key, value)
}

func appendJSONMember(dst []byte, key, value string) []byte {
	return append(appendJSONString(append(dst, key...), value), ',')
}

var jsonEscapes = func() (table [256]string) {
	for c := range ' ' {
		table[c] = fmt.Sprintf(`\u%04x`, c)
	}
	table['\n'], table['\t'], table['\r'], table['"'], table['\\'] = `\n`, `\t`, `\r`, `\"`, `\\`
	return table
}()

func appendJSONString(dst []byte, s string) []byte {
	dst = append(dst, '"')
	kept := 0
	for i := 0; i < len(s); i++ {
		for i+8 <= len(s) {
			word := eightBytes(s[i:])
			if found := bytesBelow(word, ' ') | bytesEqual(word, '"') | bytesEqual(word, '\\'); found != 0 {
				i += bits.TrailingZeros64(found) / 8
				break
			}
			i += 8
		}
		if i < len(s) && jsonEscapes[s[i]] != "" {
			dst, kept = append(append(dst, s[kept:i]...), jsonEscapes[s[i]]...), i+1
		}
	}
	return append(append(dst, s[kept:]...), '"')
}
