package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lectern/lectern/cmd/lectern/site"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/telemetry"
)

// settings are flags that every command takes. Each is also a variable: --database-url is LECTERN_DATABASE_URL.
type settings struct {
	flags       *pflag.FlagSet
	data        string
	databaseURL string
	address     string
	metrics     string
	logLevel    slog.Level
	config      site.Config
}

func newSettings(root *cobra.Command) *settings {
	s := &settings{flags: root.PersistentFlags()}
	s.flags.StringVar(&s.data, "data", "", "folder for the SQLite database (default: your data folder)")
	s.flags.StringVar(&s.databaseURL, "database-url", "", "a postgres:// URL (default: SQLite in the data folder)")
	s.flags.StringVar(&s.address, "addr", "127.0.0.1:8080", "address to listen on")
	s.flags.StringVar(&s.config.URL, "url", "", "the public URL, such as https://lectern.example.edu (default: from the address)")
	s.flags.StringSliceVar(&s.config.TrustedProxies, "trusted-proxies", nil, "addresses or ranges whose X-Forwarded-For is believed")
	s.flags.StringSliceVar(&s.config.RedirectDomains, "redirect-domains", nil, "hosts that clients may send people back to (default: any)")
	s.flags.StringSliceVar(&s.config.RedirectSchemes, "redirect-schemes", nil, "app schemes that clients may send people back to")
	s.flags.StringSliceVar(&s.config.BrowserOrigins, "browser-origins", nil, "other origins whose pages may call the MCP endpoint")
	s.flags.IntVar(&s.config.RegisterRate, "register-rate", 10, "new clients an hour for each address; 0 turns the limit off")
	s.flags.Float64Var(&s.config.ToolRate, "tool-rate", 50, "tool calls a second for each connection; 0 turns the limit off")
	s.flags.StringVar(&s.metrics, "metrics-addr", "", "address to serve Prometheus metrics on (default: off)")
	s.flags.TextVar(&s.logLevel, "log-level", slog.LevelInfo, "debug, info, warn or error; warn leaves out requests that went well")
	s.flags.VisitAll(func(flag *pflag.Flag) { flag.Usage += " [$" + variableFor(flag) + "]" })
	return s
}

func variableFor(flag *pflag.Flag) string {
	return "LECTERN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

// open checks the settings and opens the installation that they name. The caller closes it.
func (s *settings) open(ctx context.Context) (*site.Site, error) {
	config, err := s.check()
	if err != nil {
		return nil, err
	}
	return site.Open(ctx, config)
}

// readVariables fills in what no flag gave.
func (s *settings) readVariables() (err error) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		value := strings.TrimSpace(os.Getenv(variableFor(flag)))
		if value != "" && !flag.Changed && s.flags.Set(flag.Name, value) != nil {
			err = fmt.Errorf("%s cannot be %q: see `lectern --help`", variableFor(flag), value)
		}
	})
	return err
}

func (s *settings) check() (config site.Config, err error) {
	if err := s.readVariables(); err != nil {
		return config, err
	}
	slog.SetDefault(telemetry.NewLogger(os.Stderr, s.logLevel))
	config = s.config
	config.Version, config.Now = currentVersion(), time.Now
	if config.RegisterRate < 0 || !(config.ToolRate >= 0) {
		return config, errors.New("LECTERN_REGISTER_RATE and LECTERN_TOOL_RATE must be 0 or more")
	}
	for _, list := range []*[]string{&config.TrustedProxies, &config.RedirectDomains, &config.RedirectSchemes, &config.BrowserOrigins} {
		*list = strings.Fields(strings.Join(*list, " "))
	}
	for i, origin := range config.BrowserOrigins {
		if config.BrowserOrigins[i], err = originOf("LECTERN_BROWSER_ORIGINS", origin); err != nil {
			return config, err
		}
	}
	if config.URL, err = s.publicURL(); err != nil {
		return config, err
	}
	config.Database, err = s.databaseSource()
	return config, err
}

func (s *settings) publicURL() (string, error) {
	host, port, err := net.SplitHostPort(s.address)
	if err != nil {
		return "", fmt.Errorf("LECTERN_ADDR must be a host and a port, such as 127.0.0.1:8080, not %q", s.address)
	}
	if s.config.URL != "" {
		return originOf("LECTERN_URL", s.config.URL)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return originOf("LECTERN_ADDR", "http://"+net.JoinHostPort(host, port))
}

// originOf writes a URL as browsers write an origin, since the two are compared.
func originOf(variable, typed string) (string, error) {
	location, err := url.Parse(strings.ToLower(strings.TrimRight(typed, "/")))
	if err != nil || (location.Scheme != "http" && location.Scheme != "https") || location.Hostname() == "" ||
		location.String() != (&url.URL{Scheme: location.Scheme, Host: location.Host}).String() {
		return "", fmt.Errorf("%s must be a scheme and a host with no path, such as https://lectern.example.edu, not %q", variable, typed)
	}
	location.Host = strings.TrimSuffix(location.Host, map[string]string{"http": ":80", "https": ":443"}[location.Scheme])
	return location.String(), nil
}

func (s *settings) databaseSource() (string, error) {
	if s.databaseURL != "" {
		if _, err := url.Parse(s.databaseURL); err != nil || !database.IsPostgresURL(s.databaseURL) {
			// The URL is not repeated, since it may hold a password.
			return "", errors.New("LECTERN_DATABASE_URL must be a valid postgres:// URL; for SQLite, leave it out and set LECTERN_DATA")
		}
		return s.databaseURL, nil
	}
	folder := s.data
	if folder == "" {
		base, err := userDataFolder()
		if err != nil {
			return "", fmt.Errorf("set LECTERN_DATA to a folder for the database: %w", err)
		}
		folder = filepath.Join(base, "lectern")
	}
	return filepath.Abs(filepath.Join(folder, "lectern.db"))
}

// userDataFolder does not depend on the working directory, since clients start `lectern mcp` anywhere.
func userDataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
