# Writes the service worker into SITE from TEMPLATE, with the site's files and their hash.
file(GLOB names RELATIVE "${SITE}" "${SITE}/*")
list(REMOVE_ITEM names service-worker.js)
set(hashes "")
foreach(name IN LISTS names)
  file(SHA256 "${SITE}/${name}" hash)
  string(APPEND hashes "${name} ${hash}")
endforeach()
string(SHA256 release "${hashes}")
# Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
list(TRANSFORM names REPLACE "^index.html$" "./")
list(JOIN names " " files)
configure_file("${TEMPLATE}" "${SITE}/service-worker.js" @ONLY)
