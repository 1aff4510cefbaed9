package blocks_test

import (
	"fmt"

	"github.com/lectern/lectern/blocks"
)

func ExampleDocument_Headings() {
	result, _ := blocks.FromMarkdown("# What's `new` in C++?\n## Try\n## Try 1\n> ### Try\n## 变量 & snake_case\n## ?!", blocks.Options{})
	for _, heading := range result.Blocks.Headings() {
		fmt.Println(heading.Index, heading.Nested, heading.Level, heading.Anchor)
	}
	// Output:
	// 0 false 1 whats-new-in-c
	// 1 false 2 try
	// 2 false 2 try-1
	// 3 true 3 try-2
	// 4 false 2 变量--snake_case
	// 5 false 2 section
}
