# Corbel::Plugin: what a plugin is compiled with. CORBEL_HEADERS holds shared/, editor/ and plugins/, and
# CORBEL_LIBRARIES have their code.
add_library(Corbel::Plugin INTERFACE IMPORTED GLOBAL)
set_target_properties(Corbel::Plugin PROPERTIES SYSTEM OFF)
target_include_directories(Corbel::Plugin INTERFACE ${CORBEL_HEADERS}/shared ${CORBEL_HEADERS}/editor
                           ${CORBEL_HEADERS}/plugins)
target_compile_features(Corbel::Plugin INTERFACE cxx_std_20)
target_compile_definitions(Corbel::Plugin INTERFACE QT_NO_KEYWORDS GLM_FORCE_CTOR_INIT GLM_ENABLE_EXPERIMENTAL)
target_link_libraries(Corbel::Plugin INTERFACE ${CORBEL_LIBRARIES} Qt6::Gui glm::glm tl::expected)
