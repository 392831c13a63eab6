"""A thumb that taps at its own pace without looking, on a phone with a slow network."""

import time

# Delays every request, answer and view, and notes which taps the computer has taken.
_SLOW = """(() => {
    let seed = %d;
    const pause = () => {
        seed = (seed * 48271) %% 2147483647;
        return new Promise(done => setTimeout(done, 25 + seed %% 76));
    };
    const real = fetch;
    window.taken = [];
    window.sending = 0;
    window.fetch = async (path, options) => {
        const tap = options.body && JSON.parse(options.body);
        window.sending += Number(Boolean(tap));
        await pause();
        const answer = await real(path, options);
        await pause();
        if (!tap) {
            const late = async (part, out) => { await pause(); out.enqueue(part); };
            return new Response(answer.body.pipeThrough(new TransformStream({transform: late})));
        }
        if (answer.ok && !tap.bounce) window.taken.push(tap);
        const text = await answer.text();
        setTimeout(() => window.sending--, 50);
        return new Response(text, {status: answer.status});
    };
})()"""


class Finger:
    """Each touch carries the time that it was meant for, so a busy computer changes no gap."""

    def __init__(self, screen, seed=1):
        self.screen, self.page = screen, screen.page
        self.page.add_init_script(_SLOW % (seed + 1))
        self.page.reload()
        self._device = self.page.context.new_cdp_session(self.page)
        self._now = time.time()

    def aim(self, name):
        box = self.screen.button(name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def look(self):
        """Waits until the page is at rest, and returns how many taps were taken since last time."""
        self.page.wait_for_function("() => !window.sending")
        self.page.wait_for_function("() => !document.querySelector('[aria-disabled=true]')")
        self._now = time.time()
        return self.page.evaluate("window.taken.splice(0).length")

    def touch(self, point, after):
        self._now += after
        time.sleep(max(0, self._now - time.time()))
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": self._now}
            self._device.send("Input.dispatchTouchEvent", event)

    def row(self, *names, apart=0.38):
        points = [*map(self.aim, names)]
        self.look()
        for point in points:
            self.touch(point, apart)
        return self.look()

    @property
    def stopped(self):
        return self.page.get_by_role("alertdialog").is_visible()
