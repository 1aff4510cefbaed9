package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/telemetry"
)

const (
	sweepEvery    = 2 * time.Minute
	indexEvery    = 10 * time.Second
	shutdownGrace = 25 * time.Second
)

func serveCommand(settings *settings) *cobra.Command {
	return &cobra.Command{
		Use: "serve", Short: "Serve the panel, the reader, OAuth and MCP over HTTP", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			defer runtime.KeepAlive(paceCollector())
			return serve(ctx, settings, command.OutOrStdout())
		},
	}
}

func serve(ctx context.Context, settings *settings, out io.Writer) error {
	listener, err := settings.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	installation, err := settings.open(ctx)
	if err != nil {
		return err
	}
	defer installation.Close()
	group, ctx := errgroup.WithContext(ctx)
	if settings.metrics != "" {
		metricsListener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.metrics)
		if err != nil {
			return fmt.Errorf("LECTERN_METRICS_ADDR must be a free address, such as 127.0.0.1:9090: %w", err)
		}
		installation.Metrics = telemetry.NewMetrics(installation.DB.Pools)
		group.Go(func() error { return serveUntilDone(ctx, metricsListener, installation.Metrics.Handler()) })
	}
	routes, err := installation.Routes()
	if err != nil {
		return err
	}
	if err := greet(ctx, installation, out); err != nil {
		return err
	}
	group.Go(func() error { return serveUntilDone(ctx, listener, routes) })
	group.Go(func() error { return repeat(ctx, sweepEvery, "clearing what has expired", installation.Sweep) })
	group.Go(func() error { return repeat(ctx, indexEvery, "indexing for search", installation.Drafts.UpdateSearch) })
	return group.Wait()
}

// listen also settles the port when it is 0, which the default URL is made from.
func (s *settings) listen(ctx context.Context) (net.Listener, error) {
	if _, err := s.check(); err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.address)
	if err != nil {
		return nil, fmt.Errorf("%w: choose another address with --addr", err)
	}
	if strings.HasSuffix(s.address, ":0") {
		s.address = listener.Addr().String()
	}
	return listener, nil
}

func greet(ctx context.Context, installation *site.Site, out io.Writer) error {
	secret, needed, err := installation.Accounts.SetupSecret(ctx)
	if err != nil {
		return err
	}
	storage := installation.Database
	if installation.DB.IsPostgres() {
		storage = "PostgreSQL"
	}
	fmt.Fprintf(out, "Lectern is running at %s\nIts data is in %s\n", installation.URL, storage)
	if needed {
		fmt.Fprintf(out, "\nOpen this link to create the first administrator. It works once:\n\n  %s/setup?token=%s\n\n", installation.URL, secret)
	}
	return nil
}

// serveUntilDone lets requests in flight finish once ctx ends.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	slog.Warn("closing connections that did not finish in time")
	return server.Close()
}

// repeat runs a chore until ctx ends. A failure is logged, since the next run may well succeed.
func repeat(ctx context.Context, every time.Duration, name string, chore func(context.Context) error) error {
	for {
		if err := chore(ctx); err != nil && ctx.Err() == nil {
			slog.Error(name+" failed", "error", err)
		}
		select {
		case <-time.After(every):
		case <-ctx.Done():
			return nil
		}
	}
}
