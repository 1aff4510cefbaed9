package blocks_test

import (
	"fmt"

	"github.com/lectern/lectern/blocks"
)

func ExampleFromMarkdown() {
	result, err := blocks.FromMarkdown("The area is r<sup>2</sup>.\n\n[Click](javascript:steal())", blocks.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(blocks.ToMarkdown(result.Blocks))
	for _, note := range result.Notes {
		fmt.Println(note.Line, note.Code)
	}
	// Output:
	// The area is r:sup[2].
	//
	// Click
	// 1 html_stripped
	// 3 link_defused
}

func ExampleFromHTML() {
	result, _ := blocks.FromHTML(`<details><summary>Answer</summary><p>\(x = 2\)</p></details>`, blocks.Options{})
	fmt.Print(blocks.ToMarkdown(result.Blocks))
	// Output:
	// :::details Answer
	// $x = 2$
	// :::
}

func ExampleFromInline() {
	text, _, _ := blocks.FromInline("1. The `<div>` element")
	fmt.Println(text.Plain())
	// Output: 1. The <div> element
}

func ExampleNormalize() {
	typed := blocks.Document{
		{Type: blocks.Paragraph},
		{Type: blocks.Paragraph, Text: blocks.Text{{Text: "Note: ", Marks: blocks.Bold}, {Text: "save first"}}},
	}
	d, _, _ := blocks.Normalize(typed, blocks.Options{})
	fmt.Print(blocks.ToMarkdown(d))
	// Output: **Note:** save first
}

func ExampleDocument_AppendJSON() {
	result, _ := blocks.FromMarkdown("## Use `go`", blocks.Options{})
	fmt.Println(string(result.Blocks.AppendJSON(nil)))
	// Output: [{"type":"heading","level":2,"text":[{"text":"Use "},{"text":"go","marks":["code"]}]}]
}
