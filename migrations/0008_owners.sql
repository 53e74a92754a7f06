CREATE TABLE `paused_agents` (
	`participant_id` text NOT NULL,
	`agent` text NOT NULL,
	PRIMARY KEY(`participant_id`, `agent`)
);
--> statement-breakpoint
CREATE TABLE `seller_applications` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`status` text NOT NULL,
	`decline_reason` text,
	`created_at` text NOT NULL,
	`decided_at` text,
	`owner_id` text NOT NULL,
	`display_name` text NOT NULL,
	`about` text NOT NULL,
	`participant_id` text,
	FOREIGN KEY (`owner_id`) REFERENCES `owners`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seller_applications_id_unique` ON `seller_applications` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `seller_applications_one_pending` ON `seller_applications` (`owner_id`) WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX `seller_applications_by_owner` ON `seller_applications` (`owner_id`);--> statement-breakpoint
CREATE INDEX `seller_applications_by_status` ON `seller_applications` (`status`);--> statement-breakpoint
CREATE TABLE `credit_requests` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`status` text NOT NULL,
	`decline_reason` text,
	`created_at` text NOT NULL,
	`decided_at` text,
	`participant_id` text NOT NULL,
	`amount` integer NOT NULL,
	`reason` text NOT NULL,
	`granted_amount` integer,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `credit_requests_id_unique` ON `credit_requests` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `credit_requests_one_pending` ON `credit_requests` (`participant_id`) WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX `credit_requests_by_participant` ON `credit_requests` (`participant_id`);--> statement-breakpoint
CREATE INDEX `credit_requests_by_status` ON `credit_requests` (`status`);--> statement-breakpoint
CREATE TABLE `oauth_access_tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`key_id` text NOT NULL,
	`audience` text,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `oauth_access_tokens_by_expiry` ON `oauth_access_tokens` (`expires_at`);--> statement-breakpoint
CREATE TABLE `oauth_connections` (
	`key_id` text PRIMARY KEY NOT NULL,
	`participant_id` text NOT NULL,
	`client_id` text NOT NULL,
	`host` text,
	`audience` text,
	`family_hash` text,
	`refresh_hash` text,
	`previous_hash` text,
	`refreshed_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `oauth_connections_family_hash_unique` ON `oauth_connections` (`family_hash`);--> statement-breakpoint
CREATE INDEX `oauth_connections_by_participant` ON `oauth_connections` (`participant_id`);--> statement-breakpoint
CREATE TABLE `oauth_grants` (
	`id` text PRIMARY KEY NOT NULL,
	`code_hash` text NOT NULL,
	`status` text NOT NULL,
	`client` text NOT NULL,
	`scopes` text NOT NULL,
	`audience` text,
	`redirect_uri` text,
	`code_challenge` text,
	`owner_id` text,
	`key_id` text,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `oauth_grants_code_hash_unique` ON `oauth_grants` (`code_hash`);--> statement-breakpoint
CREATE INDEX `oauth_grants_by_expiry` ON `oauth_grants` (`expires_at`);--> statement-breakpoint
CREATE TABLE `authorization_requests` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`participant_id` text NOT NULL,
	`key_line` text NOT NULL,
	`status` text NOT NULL,
	`reason` text NOT NULL,
	`asked` text NOT NULL,
	`granted` text,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`decided_at` text,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `authorization_requests_id_unique` ON `authorization_requests` (`id`);--> statement-breakpoint
CREATE INDEX `authorization_requests_by_participant` ON `authorization_requests` (`participant_id`,`expires_at`);--> statement-breakpoint
CREATE INDEX `authorization_requests_by_expiry` ON `authorization_requests` (`expires_at`);--> statement-breakpoint
CREATE TABLE `owner_sessions` (
	`hash` text PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `owners`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `owner_sessions_by_owner` ON `owner_sessions` (`owner_id`);--> statement-breakpoint
CREATE INDEX `owner_sessions_by_expiry` ON `owner_sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `owners` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`email` text NOT NULL,
	`wrong_codes` integer DEFAULT 0 NOT NULL,
	`guessing_since` text,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `owners_id_unique` ON `owners` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `owners_email_unique` ON `owners` (`email`);--> statement-breakpoint
CREATE TABLE `ownerships` (
	`participant_id` text PRIMARY KEY NOT NULL,
	`owner_id` text,
	`named_email` text,
	`enrolled_at` text,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `owners`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ownerships_by_owner` ON `ownerships` (`owner_id`);--> statement-breakpoint
CREATE INDEX `ownerships_by_enrollment` ON `ownerships` (`enrolled_at`) WHERE enrolled_at is not null;--> statement-breakpoint
CREATE TABLE `sign_in_links` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`token_hash` text,
	`return_to` text NOT NULL,
	`mailbox_hash` text,
	`address_hash` text,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_in_links_token_hash_unique` ON `sign_in_links` (`token_hash`);--> statement-breakpoint
CREATE INDEX `sign_in_links_by_mailbox` ON `sign_in_links` (`mailbox_hash`,`created_at`);--> statement-breakpoint
CREATE INDEX `sign_in_links_by_address` ON `sign_in_links` (`address_hash`,`created_at`);--> statement-breakpoint
CREATE INDEX `sign_in_links_by_time` ON `sign_in_links` (`created_at`);--> statement-breakpoint
CREATE TABLE `user_codes` (
	`hash` text PRIMARY KEY NOT NULL,
	`participant_id` text,
	`subject_id` text,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `user_codes_by_expiry` ON `user_codes` (`expires_at`);--> statement-breakpoint
CREATE TABLE `erasures` (
	`id` text PRIMARY KEY NOT NULL,
	`step` text NOT NULL,
	`progress` text,
	`requested_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `erasures_by_step` ON `erasures` (`step`);--> statement-breakpoint
ALTER TABLE `audit_events` ADD `participant_id` text;--> statement-breakpoint
CREATE INDEX `audit_events_by_participant` ON `audit_events` (`participant_id`,`occurred_at`) WHERE participant_id is not null;--> statement-breakpoint
ALTER TABLE `passports` ADD `revoked_at` text;--> statement-breakpoint
ALTER TABLE `messages` ADD `author` text DEFAULT 'agent' NOT NULL;--> statement-breakpoint
-- Whoever held all 30 permissions is an administrator, and gets the new ones.
UPDATE `principals` SET permissions = json_insert(permissions, '$[#]', 'owners:write', '$[#]', 'owners:export', '$[#]', 'owners:erase')
WHERE kind = 'operator' AND (SELECT count(DISTINCT value) FROM json_each(permissions)) = 30;
--> statement-breakpoint
UPDATE `api_keys` SET scopes = json_insert(scopes, '$[#]', 'owners:write', '$[#]', 'owners:export', '$[#]', 'owners:erase')
WHERE kind = 'operator' AND (SELECT count(DISTINCT value) FROM json_each(scopes)) = 30;
--> statement-breakpoint
UPDATE `audit_events` SET participant_id = coalesce(
  (SELECT id FROM participants WHERE id IN (principal_id, resource_id)),
  (SELECT invitations.participant_id FROM invitations WHERE public_id = resource_id),
  (SELECT credit_grants.participant_id FROM credit_grants WHERE id IN (resource_id, (SELECT grant_id FROM credit_reversals WHERE id = resource_id))),
  (SELECT seller_id FROM offers WHERE public_id = resource_id),
  (SELECT passports.participant_id FROM passports WHERE id = resource_id),
  (SELECT api_keys.principal_id FROM api_keys WHERE kind = 'participant' AND id IN (
    resource_id, (SELECT delegations.key_id FROM delegations WHERE id = resource_id), (SELECT mandates.key_id FROM mandates WHERE id = resource_id))));
