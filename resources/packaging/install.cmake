# What `cmake --install` lays out, and the two packages that CPack makes of it. The programs find the rest from bin/,
# so the tree can be moved. The player's package holds the resources, and the editor's depends on it.
set(here ${CMAKE_CURRENT_LIST_DIR})

function(install_targets component)
    install(TARGETS ${ARGN} RUNTIME DESTINATION bin COMPONENT ${component}
            LIBRARY DESTINATION lib/corbel COMPONENT ${component} ARCHIVE DESTINATION lib/corbel COMPONENT ${component})
endfunction()

install_targets(player corbel-player corbel_shared corbel_render)
install(DIRECTORY resources/classes resources/models resources/samples resources/shaders ${CORBEL_SHARE}/materials
                  ${CORBEL_SHARE}/sounds ${CORBEL_SHARE}/translations DESTINATION share/corbel COMPONENT player
        PATTERN make EXCLUDE PATTERN *.py EXCLUDE)
install(DIRECTORY ${CORBEL_SHARE}/samples ${CORBEL_SHARE}/kit DESTINATION share/corbel COMPONENT player
        FILES_MATCHING PATTERN *.lightmap PATTERN hill-town.corbel PATTERN *.cprefab)
install(FILES ${here}/corbel-player.1 DESTINATION share/man/man1 COMPONENT player)
install(FILES ${here}/corbel-player.desktop DESTINATION share/applications COMPONENT player)
install(FILES ${here}/corbel.xml DESTINATION share/mime/packages COMPONENT player)
install(FILES resources/icons/corbel.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT player)

install_targets(editor corbel corbel-script-host corbel_editing)
install(DIRECTORY resources/docs resources/godot resources/icons resources/scripts resources/templates
        DESTINATION share/corbel COMPONENT editor)
install(DIRECTORY ${CORBEL_SHARE}/templates DESTINATION share/corbel COMPONENT editor FILES_MATCHING PATTERN *.corbel)
install(DIRECTORY plugins/terrain DESTINATION share/corbel/examples COMPONENT editor)
install(FILES ${here}/corbel.1 DESTINATION share/man/man1 COMPONENT editor)
install(FILES ${here}/corbel.desktop DESTINATION share/applications COMPONENT editor)
install(FILES plugins/api/CorbelConfig.cmake plugins/api/plugin_target.cmake DESTINATION lib/cmake/Corbel
        COMPONENT editor)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Corbel project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D levels on a 2D grid, with baked light and instant playtesting")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # The lists below add what is loaded only at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_DEBIAN_PLAYER_PACKAGE_NAME corbel-player)
set(CPACK_DEBIAN_PLAYER_DESCRIPTION "Plays levels that were made with Corbel.")
set(CPACK_DEBIAN_PLAYER_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1, fonts-dejavu-core")
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME corbel)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "The level and asset editor, with its plugins and the headers for writing more.")
# Qt 6.4 has the plugins that draw SVG icons in libqt6svg6.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS "corbel-player (= ${PROJECT_VERSION}), libqt6svg6, qt6-translations-l10n")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.6)
    string(APPEND CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
include(CPack)
