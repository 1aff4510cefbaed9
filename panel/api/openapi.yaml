openapi: 3.1.0
info:
  title: Lectern content API
  version: "1"
  description: >-
    Published courses, for other front ends. Nothing here reads a draft or changes anything. Public courses need no
    credentials and may be fetched from any origin.
servers:
  - url: /api/v1
security: [{}, {token: []}, {session: []}]

paths:
  /openapi.yaml:
    get:
      operationId: describe
      summary: This file
      responses:
        "200": {description: The description of the API, content: {application/yaml: {}}}
  /courses:
    get:
      operationId: listCourses
      summary: The courses that the caller may read, by address
      parameters:
        - $ref: "#/components/parameters/limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before, schema: {type: string}}
      responses:
        "200":
          description: One page of courses
          content: {application/json: {schema: {$ref: "#/components/schemas/CourseList"}}}
        "304": {$ref: "#/components/responses/Unchanged"}
        default: {$ref: "#/components/responses/Error"}
  /courses/{course}:
    parameters: [{$ref: "#/components/parameters/course"}]
    get:
      operationId: getCourse
      summary: A course with its outline
      responses:
        "200":
          description: The current release
          content: {application/json: {schema: {$ref: "#/components/schemas/Outline"}}}
        "304": {$ref: "#/components/responses/Unchanged"}
        default: {$ref: "#/components/responses/Error"}
  /courses/{course}/search:
    parameters: [{$ref: "#/components/parameters/course"}]
    get:
      operationId: searchCourse
      summary: The lessons that hold every word, in reading order
      parameters:
        - {name: q, in: query, required: true, schema: {type: string, maxLength: 200}}
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The first matches
          content: {application/json: {schema: {$ref: "#/components/schemas/Matches"}}}
        "304": {$ref: "#/components/responses/Unchanged"}
        default: {$ref: "#/components/responses/Error"}
  /courses/{course}/media/{media}:
    parameters:
      - $ref: "#/components/parameters/course"
      - {name: media, in: path, required: true, schema: {type: string}}
    get:
      operationId: getMedia
      summary: The bytes of a picture, video, sound or file that the current release uses
      responses:
        "200": {description: The whole file, content: {"*/*": {}}}
        "206": {description: The part that `Range` asked for, content: {"*/*": {}}}
        "304": {$ref: "#/components/responses/Unchanged"}
        default: {$ref: "#/components/responses/Error"}
  /courses/{course}/lessons/{lesson}:
    parameters: [{$ref: "#/components/parameters/course"}, {$ref: "#/components/parameters/lesson"}]
    get:
      operationId: getLesson
      summary: A lesson, without its quiz
      parameters:
        - {name: format, in: query, schema: {type: string, enum: [blocks, html, markdown], default: blocks}}
      responses:
        "200":
          description: The lesson, with its content in the field that `format` names
          content: {application/json: {schema: {$ref: "#/components/schemas/Lesson"}}}
        "304": {$ref: "#/components/responses/Unchanged"}
        default: {$ref: "#/components/responses/Error"}
  /courses/{course}/lessons/{lesson}/quiz:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/lesson"
      - name: format
        in: query
        description: The form of prompts, choices, feedback and explanations
        schema: {type: string, enum: [markdown, html], default: markdown}
    get:
      operationId: startQuiz
      summary: A freshly shuffled quiz, without its answers
      responses:
        "200":
          description: One attempt
          content: {application/json: {schema: {$ref: "#/components/schemas/Sheet"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: gradeQuiz
      summary: Grade an attempt. Nothing is stored
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
      responses:
        "200":
          description: The score, with the right answers
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: A personal token}
    session: {type: apiKey, in: cookie, name: __Host-lectern_session, description: A sign-in; `lectern_session` over http}
  parameters:
    course: {name: course, in: path, required: true, schema: {type: string}, example: intro-to-go}
    lesson: {name: lesson, in: path, required: true, schema: {type: string}, example: variables}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
  responses:
    Unchanged:
      description: "`If-None-Match` holds the current `ETag`"
    Error:
      description: 401 `unauthorized`, 404 `not_found`, 409 `conflict`, 413 `too_large`, 422 `invalid` or 500 and 503 `internal`
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties: {code: {type: string}, message: {type: string}}
    Course:
      type: object
      required: [course, title, description, language, direction, public, release, published_at, lesson_count, url]
      properties:
        course: {type: string}
        title: {type: string}
        description: {type: string}
        language: {type: string, description: A BCP 47 tag}
        direction: {type: string, enum: [ltr, rtl]}
        public: {type: boolean}
        release: {type: integer, description: The current release's number}
        published_at: {type: string, format: date-time}
        lesson_count: {type: integer}
        url: {type: string, description: Its page in the reader}
    CourseList:
      type: object
      required: [courses]
      properties:
        courses: {type: array, items: {$ref: "#/components/schemas/Course"}}
        next_cursor: {type: string, description: Absent on the last page}
    Outline:
      allOf: [{$ref: "#/components/schemas/Course"}]
      required: [sections]
      properties:
        sections:
          type: array
          items:
            type: object
            required: [section, title, lessons]
            properties:
              section: {type: string}
              title: {type: string}
              lessons: {type: array, items: {$ref: "#/components/schemas/LessonSummary"}}
    LessonSummary:
      type: object
      required: [lesson, title, words, questions, url]
      properties:
        lesson: {type: string}
        title: {type: string}
        words: {type: integer}
        questions: {type: integer, description: 0 when it has no quiz}
        url: {type: string, description: Its page in the reader}
    Matches:
      type: object
      required: [matches]
      properties:
        matches:
          type: array
          items:
            allOf: [{$ref: "#/components/schemas/LessonSummary"}]
            required: [snippet]
            properties: {snippet: {type: string, description: Plain text}}
    Lesson:
      allOf: [{$ref: "#/components/schemas/LessonSummary"}]
      required: [course, headings, links, media]
      properties:
        course: {type: string}
        previous: {type: string, description: Absent in the first lesson}
        next: {type: string, description: Absent in the last lesson}
        blocks: {type: array, items: {$ref: "#/components/schemas/Block"}}
        html: {type: string, description: Sanitised. Maths and diagrams are their source}
        markdown: {type: string}
        headings:
          type: array
          items:
            type: object
            required: [level, text, anchor]
            properties: {level: {type: integer}, text: {type: string}, anchor: {type: string}}
        links:
          type: object
          description: >-
            Link targets that do not stay as they were typed, each with the reader URL that it stands for. An empty
            string means that it leads nowhere, so show only its words.
          additionalProperties: {type: string}
        media: {type: object, description: By id, additionalProperties: {$ref: "#/components/schemas/Media"}}
    Media:
      type: object
      required: [kind, url]
      properties:
        kind: {type: string, enum: [image, video, audio, file, embed]}
        url: {type: string, description: The bytes or an embed's player}
        name: {type: string}
        content_type: {type: string}
        size: {type: integer}
        width: {type: integer}
        height: {type: integer}
    Block:
      type: object
      description: Fields that are empty, false or zero are left out
      required: [type]
      properties:
        id: {type: string, description: Top-level blocks only. It lasts through edits}
        type:
          type: string
          enum: [paragraph, heading, list, item, quote, callout, details, code, diagram, math, table, divider, footnote, media]
        text: {$ref: "#/components/schemas/Text"}
        blocks: {type: array, items: {$ref: "#/components/schemas/Block"}}
        level: {type: integer, description: Of a heading}
        ordered: {type: boolean, description: Of a list}
        start: {type: integer, description: Of an ordered list}
        loose: {type: boolean, description: Of a list whose items are spaced as paragraphs}
        task: {type: string, enum: [todo, done]}
        kind: {type: string, description: Of a callout or of media}
        info: {type: string, description: What followed a code fence. It starts with the language}
        source: {type: string, description: "Code, Mermaid or TeX"}
        label: {type: string, description: Of a footnote}
        media: {type: string, description: A key of the lesson's `media`}
        alt: {type: string}
        caption: {type: string}
        align: {type: array, items: {type: string, enum: ["", left, center, right]}}
        rows:
          type: array
          description: The first is the header
          items: {type: array, items: {$ref: "#/components/schemas/Text"}}
    Text:
      type: [array, "null"]
      items:
        type: object
        properties:
          type: {type: string, enum: [math, break, footnote], description: Absent for words}
          text: {type: string}
          marks: {type: array, items: {type: string, enum: [bold, italic, strike, code, kbd, sub, sup]}}
          link:
            type: object
            required: [href]
            properties: {href: {type: string}, title: {type: string}}
    Sheet:
      type: object
      required: [attempt, pass_percent, questions]
      properties:
        attempt: {type: string, description: Send it back with the answers}
        pass_percent: {type: integer}
        questions:
          type: array
          items:
            type: object
            required: [id, type, prompt, points]
            properties:
              id: {type: string}
              type: {type: string, enum: [single, multiple, true_false, short_answer, numeric, matching, ordering, cloze]}
              prompt: {type: string, description: 'A blank is `[[1]]`, or in HTML `<span data-blank="1"></span>`'}
              points: {type: integer}
              choices: {type: array, items: {type: string}, description: "Options, right sides or items"}
              lettered: {type: boolean, description: "Label the choices A, B, C, since they may name each other"}
              left: {type: array, items: {type: string}, description: What to match the choices to}
              unit: {type: string}
              blanks: {type: integer}
    Answer:
      type: object
      properties:
        choices:
          type: array
          items: {type: integer}
          description: >-
            Positions in the question's `choices`, from 0. The chosen ones for single and multiple, all of them in order
            for ordering, and one for each of `left` (or -1) for matching.
        truth: {type: boolean, description: For true_false}
        text: {type: string, description: For short_answer and numeric}
        blanks: {type: array, items: {type: string}, description: For cloze}
    Submission:
      type: object
      required: [attempt]
      properties:
        attempt: {type: string}
        answers: {type: object, description: By question id, additionalProperties: {$ref: "#/components/schemas/Answer"}}
    Result:
      type: object
      required: [earned, points, percent, passed, questions]
      properties:
        earned: {type: number}
        points: {type: integer}
        percent: {type: integer}
        passed: {type: boolean}
        questions:
          type: array
          items:
            type: object
            required: [id, score, earned, points, correct, right]
            properties:
              id: {type: string}
              score: {type: number, minimum: 0, maximum: 1}
              earned: {type: number}
              points: {type: integer}
              correct: {type: boolean}
              parts: {type: array, items: {type: boolean}, description: Whether each pair or blank was right}
              right: {$ref: "#/components/schemas/Answer"}
              tolerance: {type: [number, string]}
              feedback:
                type: array
                items:
                  type: object
                  required: [choice, text]
                  properties: {choice: {type: integer}, text: {type: string}}
              explanation: {type: string}
