@import dev.sillok.report.output.Show
@import dev.sillok.report.Waiver
@param Waiver waiver
@if(waiver != null)
<p class="waiver"><b>Waived</b> by ${waiver.author()} on ${Show.day(waiver.waivedAt())}@if(waiver.until() != null), until ${Show.day(waiver.until())}@endif: <bdi>${waiver.reason()}</bdi></p>
@endif
