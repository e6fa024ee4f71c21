"""An agent's loop from proposal to outcome, on the demo domain. Standard library only.

    grounder serve &
    python3 internal/examples/actions/refund.py ORD-1004

GROUNDER_URL and GROUNDER_KEY say where grounder is and who the agent is.
"""

import json
import os
import sys
import time
import urllib.error
import urllib.request

URL = os.environ.get("GROUNDER_URL", "http://127.0.0.1:8080")


def call(method, path, body=None):
    """Returns grounder's answer. A refusal, such as a claim that lost, ends the agent."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": "Bearer " + os.environ.get("GROUNDER_KEY", "")}
    try:
        with urllib.request.urlopen(urllib.request.Request(URL + path, data, headers, method=method), timeout=60) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        sys.exit(json.load(error)["detail"])


def refund(order):
    """Stands for your own system: grounder runs nothing."""
    print("refunding", order)


def main(typed):
    # 1. Ground the argument. An id that this conversation did not ground is denied.
    turn = call("POST", "/ground", {"mentions": [{"text": typed, "type": "order"}], "language": "en"})
    if turn["status"] != "resolved":
        sys.exit(turn["message"])
    conversation = {"conversation_id": turn["conversation_id"]}

    # 2. Propose.
    action = call("POST", "/actions", conversation | {"name": "refund_order", "arguments": {"order": turn["mentions"][0]["entity"]}})
    path = "/actions/" + action["id"]
    print("state:", action["state"])

    # 3. The user confirms, in their own words.
    question = action["question"]
    while question:
        print(question["text"], flush=True)
        turn = call("POST", "/ground", conversation | {"text": input()})
        question = next(iter(turn["questions"]), None)
        action = call("GET", path)
        print("state:", action["state"], flush=True)

    # 4. An approver decides, with another key. An action that waits too long expires.
    while action["state"] == "needs_approval":
        time.sleep(0.5)
        action = call("GET", path)
    if action["state"] != "cleared":
        print(f"not run ({action['state']}): {action['reason']}")
        return

    # 5. Claim, run, and report how it went, either way.
    action = call("POST", path + "/claim")
    try:
        refund(action["arguments"]["order"])
        outcome = {"ok": True}
    except OSError as error:
        outcome = {"ok": False, "detail": str(error)}
    print("state:", call("POST", path + "/outcome", outcome)["state"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
