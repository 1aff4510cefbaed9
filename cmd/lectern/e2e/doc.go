// Package e2e holds the tests that run the installed binary: the main job, crashes, replicas and backups.
package e2e
