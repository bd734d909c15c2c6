// jest-light-runner sends a pool's settings to every worker when the first one asks. A worker that
// was not yet listening then waits for ever, so here each is also answered when it asks.
import LightRunner from "jest-light-runner/child-process";

const answering = new WeakSet();

export default class Runner extends LightRunner {
  _runTest(test) {
    const result = super._runTest(test);
    // Under --runInBand there are no workers.
    const { threads = [], options } = this._testRunners.get(test.context.config).pool;
    for (const { process: worker } of threads) {
      if (answering.has(worker)) continue;
      answering.add(worker);
      worker.on("message", (message) => {
        if (message === "jest-light-runner-get-worker-data")
          worker.send({ type: "jest-light-runner-worker-data", workerData: options.workerData });
      });
    }
    return result;
  }
}
