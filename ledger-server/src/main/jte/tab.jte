@param Address address
@param boolean current
@param String name
@param String count = ""
<a href="${address.href()}" aria-current="${current ? "page" : null}">${name}@if(!count.isEmpty()) <small>${count}</small>@endif</a>
