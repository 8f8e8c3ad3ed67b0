# Times the `run` function that a workload's R code defines, by the same rule as timeScript.ts.
folder <- commandArgs(trailingOnly = TRUE)[1]
job <- jsonlite::fromJSON(file.path(folder, "job.json"))
scope <- new.env()
for (name in names(job$shapes)) {
  shape <- job$shapes[[name]]
  values <- readBin(file.path(folder, name), "double", prod(shape))
  scope[[name]] <- if (length(shape) == 2) matrix(values, shape[1], byrow = TRUE) else values
}
invisible(eval(parse(text = job$code), scope))

times <- c()
while (!length(times) || (times[1] < 3 && (length(times) < 3 || sum(times[-1]) < job$seconds))) {
  start <- Sys.time()
  result <- scope$run()
  times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
}

error <- if (is.null(scope$truth)) NA else sqrt(mean((as.vector(result) - scope$truth)^2))
cat(jsonlite::toJSON(list(milliseconds = 1000 * min(times), error = error), auto_unbox = TRUE, digits = NA, na = "null"))
