@import java.time.Instant
@param Instant time
<time datetime="${time.toString()}" title="${time.toString()}">${Visit.time(time)}</time>