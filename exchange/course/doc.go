// Package course is a course in transit, and all that a format needs to read or write one. It opens no database,
// file or connection: package exchange supplies those, and package coursetest supplies them in memory.
//
// # Reading
//
// A reader turns an Input into a Course, or a bank into Questions. Input.Files is safe already: it holds only regular
// files, inside the archive or folder, within the limits on expansion, and it finds a name in any letter case.
//
// Give every lesson its slug from one Slugs before converting any, so that links can point forwards. Convert in
// Lesson.Load, which is called once for each lesson, in order: a large course is then never in memory whole.
//
// Media that cannot be stored costs only itself: pass the error to Input.Unusable and go on. Stored media that nothing
// shows is discarded. Titles and quizzes need not be valid either, since the import mends or reports them. Return an
// error, made with Errorf, only when a file is damaged or wrong; nothing is then imported.
//
// # Writing
//
// A writer takes the lessons of an Output one at a time, and adds files to it. A dry run is an ordinary run that keeps
// no file and opens no media, so a writer need not know of it.
//
// # Reports
//
// Report.Dropped and Report.Changed take a Place, one fixed sentence that an instructor understands, by which lines
// are grouped, and the particulars of this case, which may be empty.
package course
