@param String name
@param String url
@if(url == null)<bdi>${name}</bdi>@else<a href="${url}" rel="noreferrer" dir="auto">${name}</a>@endif