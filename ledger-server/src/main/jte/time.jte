@import dev.sillok.report.output.Show
@import java.time.Instant
@param Instant time
@param boolean exact = false
<time datetime="${time.toString()}" title="${time.toString()}">${exact ? Show.second(time) : Show.time(time)}</time>