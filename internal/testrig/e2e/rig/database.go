package rig

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// Database is a Neo4j or a PostgreSQL of the caller's own, run by its script in scripts/.
type Database struct {
	// Address stays the same across a pause.
	Address string

	script, dir           string
	settings              []string
	pause, resume, remove string
}

// StartNeo4j starts an empty Neo4j, from its jars unless NEO4J_RUNTIME says otherwise.
func StartNeo4j() (*Database, error) {
	d := &Database{pause: "pause", resume: "resume", remove: "stop"}
	d.settings = []string{"NEO4J_RUNTIME=" + cmp.Or(os.Getenv("NEO4J_RUNTIME"), "jars")}
	return d, d.start("neo4j", "NEO4J")
}

// StartPostgres starts an empty PostgreSQL.
func StartPostgres() (*Database, error) {
	d := &Database{pause: "stop", resume: "start", remove: "remove"}
	return d, d.start("postgres", "POSTGRES")
}

func (d *Database) start(script, prefix string) error {
	root, rootErr := Root()
	port, portErr := freePort()
	if err := errors.Join(rootErr, portErr); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "grounder-"+script+"-")
	if err != nil {
		return err
	}
	d.script, d.dir = filepath.Join(root, "scripts", script), dir
	d.settings = append(d.settings, prefix+"_PORT="+port, prefix+"_DIR="+dir)
	if d.Address, err = d.run("start"); err != nil {
		return errors.Join(err, d.Remove())
	}
	return nil
}

// freePort looks below the range that the system gives to outgoing connections,
// one of which could otherwise take the port during a pause.
func freePort() (port string, err error) {
	for range 20 {
		var listener net.Listener
		port = strconv.Itoa(28000 + rand.IntN(4000))
		if listener, err = net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			return port, listener.Close()
		}
	}
	return "", err
}

func (d *Database) run(verb string) (string, error) {
	command := exec.Command(d.script, verb)
	command.Env = append(os.Environ(), d.settings...)
	return Output(command)
}

// Pause stops the server and keeps its data.
func (d *Database) Pause() error {
	_, err := d.run(d.pause)
	return err
}

// Resume starts it again, and waits until it answers.
func (d *Database) Resume() error {
	_, err := d.run(d.resume)
	return err
}

// Remove stops it and deletes its data.
func (d *Database) Remove() error {
	if _, err := d.run(d.remove); err != nil {
		return err
	}
	return os.RemoveAll(d.dir)
}
