-- The rows of `puzzlewright report`, for DuckDB. Name the logs first:
--     SET VARIABLE events = 'logs/*.jsonl';
WITH events AS (
    SELECT
        *,
        event IN ('solve', 'fail', 'skip') AS is_ending,
        least(greatest(round(seconds * 1000), 0), 1e8)::BIGINT AS ms
    FROM read_json(
        getvariable('events'),
        format = 'newline_delimited',
        ignore_errors = true, -- A torn line costs only itself.
        columns = {
            v: 'INTEGER', event: 'VARCHAR', template: 'VARCHAR', tier: 'INTEGER', stars: 'INTEGER',
            seconds: 'DOUBLE', moves: 'BIGINT', wrong: 'BIGINT', hints: 'BIGINT'
        }
    )
    WHERE v <= 1 AND template IS NOT NULL
),

sums AS (
    SELECT
        template,
        tier,
        count(*) FILTER (event = 'solve') AS solved,
        count(*) FILTER (event = 'fail') AS failed,
        count(*) FILTER (event = 'skip') AS skipped,
        greatest(count(*) FILTER (event = 'puzzle-start'), solved) AS started,
        count(*) FILTER (event = 'solve' AND wrong = 0) AS first_tries,
        count(*) FILTER (event = 'solve' AND ms >= 50) AS timed,
        avg(ms) FILTER (event = 'solve' AND ms >= 50) AS mean_ms,
        quantile_disc(ms, [0.5, 0.9]) FILTER (event = 'solve' AND ms >= 50) AS quantiles_ms,
        count(*) FILTER (is_ending) AS ended,
        count(*) FILTER (is_ending AND hints > 0) AS hinted,
        count(*) FILTER (event = 'skip' AND moves = 0 AND hints = 0) AS untouched,
        count(*) FILTER (event = 'rating' AND stars BETWEEN 1 AND 5) AS ratings,
        avg(stars) FILTER (event = 'rating' AND stars BETWEEN 1 AND 5) AS satisfaction
    FROM events
    GROUP BY template, tier
),

-- Three significant digits, and no finer than a tenth of a second.
rounded AS (
    SELECT
        *,
        [round(ms, least(3 - length(ms::VARCHAR), -2)::INTEGER) / 1000 FOR ms IN quantiles_ms] AS quantiles
    FROM sums
)

SELECT
    template,
    tier,
    solved,
    failed,
    skipped,
    started,
    (started - solved) / nullif(started, 0) AS abandonment,
    first_tries / nullif(started, 0) AS first_try,
    timed,
    mean_ms / 1000 AS mean_seconds,
    quantiles[1] AS median_seconds,
    quantiles[2] AS p90_seconds,
    ended,
    hinted / nullif(ended, 0) AS hint_rate,
    ratings,
    satisfaction,
    started >= 30 AND abandonment > 0.8 AS too_hard,
    ended >= 30 AND (hinted + untouched) / ended > 0.5 AS unclear
FROM rounded
ORDER BY template, tier NULLS FIRST;
