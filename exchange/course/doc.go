// Package course is a course in transit, and all that a format needs to read or write one. It opens no database,
// file or connection: package exchange supplies those, and package coursetest supplies them in memory.
//
// # Formats
//
//	cartridge.Detect(files fs.FS) bool
//	cartridge.Read(in *Input) (*Course, error)          and markdown.Read
//	cartridge.Write(out *Output) error                  and cartridge.WriteCanvas, scorm.Write, markdown.Write
//	gift.Write(out *Output, w io.Writer) error          and moodlexml.Write: one file, a category for each lesson
//	gift.Read(in *Input, name string, data []byte) ([]Question, error)      and aiken.Read, moodlexml.Read
//
// # Reading
//
// Input.Files is safe already: it holds only regular files, inside the archive or folder, within the limits on
// expansion, with a single top folder taken off. It finds a name in any letter case. For a question bank it is empty.
// Input.ReadFile and Input.ReadText bound what is held in memory, and Text decodes bytes as people save them.
//
// Input.StoreFile, Input.Store and Input.Embed turn a local file, a stream or a video link into Media. Their error
// is the reason for a refusal, worded for a person: put it in the report and go on. Input.Picture does all that for
// blocks.Options.Image, and Input.MediaKind is for blocks.Options.Media. Stored media that nothing shows is discarded.
//
// Give every lesson its slug from one Slugs before converting any, so that links can point forwards. Write a link
// between lessons with LinkTo. Convert in Lesson.Load, which is called once for each lesson, in order, and moves the
// progress bar: a large course is then never in memory whole. Loaded wraps content that is converted already.
//
// Titles and quizzes need not be valid. The import shortens titles, tells namesakes apart, runs the quiz validator,
// and reports an invalid question at its place in Content.QuestionPlaces. It also reports Content.Notes. Return an
// error, made with Errorf, only when a file is damaged or wrong; nothing is then imported.
//
// # Writing
//
// Output.EachLesson loads the lessons one at a time and moves the progress bar. Output.Create and Output.WriteFile
// add a file, one at a time. Output.AddMedia streams a piece of media into a folder once, and gives its path.
// Output.Diagram gives a diagram's picture, if a browser drew one. Output.Resolve says where a link leads.
// A dry run is an ordinary run that keeps no file and opens no media, so a writer needs to know of it only if it
// opens media itself, which Output.OpenMedia does for it.
//
// # Reports
//
// Report.Dropped and Report.Changed take a Place, one fixed sentence that an instructor understands, by which lines
// are grouped, and the particulars of this case, which may be empty.
package course
