package blocks_test

import (
	"reflect"
	"testing"

	"github.com/lectern/lectern/blocks"
)

// A field that is added to Block must be compared, or an edit of it would be lost in a merge.
func TestEqualSeesEveryFieldButTheID(t *testing.T) {
	for i := range reflect.TypeFor[blocks.Block]().NumField() {
		var changed blocks.Block
		switch field := reflect.ValueOf(&changed).Elem().Field(i); {
		case field.Kind() == reflect.String:
			field.SetString("x")
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
		case field.CanInt():
			field.SetInt(1)
		default:
			field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		}
		if name := reflect.TypeFor[blocks.Block]().Field(i).Name; changed.Equal(&blocks.Block{}) != (name == "ID") {
			t.Errorf("wrong answer when %s differs", name)
		}
	}
}

func TestEqualComparesLinksByValue(t *testing.T) {
	linked := func(href string) blocks.Text { return blocks.Text{{Text: "a", Link: &blocks.Link{Href: href}}} }
	if !linked("x").Equal(linked("x")) || linked("x").Equal(linked("y")) || linked("x").Equal(blocks.Text{{Text: "a"}}) {
		t.Error("links are compared wrongly")
	}
}
